/** Runs a stranger's Lua script within limits, apart from the host, and alike in every run. */
@NullMarked
package ctldsim.controller.lua;

import org.jspecify.annotations.NullMarked;
