/** The public Java API: play scenario files, drive a cluster, and make JUnit tests of a folder. */
package ctldsim.runner.api;
