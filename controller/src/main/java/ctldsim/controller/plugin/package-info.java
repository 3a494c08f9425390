/** The plugins of JobSubmitPlugins, which see and change a request before anything checks it. */
@NullMarked
package ctldsim.controller.plugin;

import org.jspecify.annotations.NullMarked;
