/** Licenses, which are counted across the whole cluster. */
package ctldsim.controller.license;
