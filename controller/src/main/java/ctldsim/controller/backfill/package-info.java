/** The backfill scheduler, which starts a job early where that delays none that is ahead of it. */
package ctldsim.controller.backfill;
