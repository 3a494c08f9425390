/** How a request becomes a job, or is refused. */
package ctldsim.controller.submit;
