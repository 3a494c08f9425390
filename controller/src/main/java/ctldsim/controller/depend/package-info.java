/** Dependencies between jobs. */
package ctldsim.controller.depend;
