/**
 * The model of slurmctld. {@link ctldsim.controller.Controller} joins the parts in the packages
 * below.
 */
package ctldsim.controller;
