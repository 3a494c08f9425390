/** Gang scheduling: which of the jobs that share a core runs now. */
package ctldsim.controller.gang;
