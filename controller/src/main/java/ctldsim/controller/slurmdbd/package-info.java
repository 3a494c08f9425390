/** The records of jobs and steps that slurmdbd would keep, folded from the journal. */
package ctldsim.controller.slurmdbd;
