/** What a job finds when it starts: its variables, its files and the ranks of its tasks. */
package ctldsim.controller.launch;
