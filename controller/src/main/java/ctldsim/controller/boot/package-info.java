/** Jobs that reboot their nodes: by {@code --reboot}, or for a feature that is not active. */
package ctldsim.controller.boot;
