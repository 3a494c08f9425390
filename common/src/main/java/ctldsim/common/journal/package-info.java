/** The stream of typed events from which every log, report and explanation is made. */
package ctldsim.common.journal;
