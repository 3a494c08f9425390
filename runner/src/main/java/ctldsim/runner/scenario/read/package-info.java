/** The scenario format, as tables of keys, and the reading of a cluster from a site's own files. */
package ctldsim.runner.scenario.read;
