/** The model of slurmdbd: the accounting database, the history of jobs, and who may change what. */
package ctldsim.controller.slurmdbd;
