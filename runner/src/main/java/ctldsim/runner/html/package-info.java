/** Reports as one HTML file that works offline: the data is made here, and drawn by its scripts. */
package ctldsim.runner.html;
