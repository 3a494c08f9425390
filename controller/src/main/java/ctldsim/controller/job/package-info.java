/** The controller's records of jobs. */
package ctldsim.controller.job;
