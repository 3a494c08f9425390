/** Reads a site's configuration, says what will go wrong, and proves it with scenarios. */
package ctldsim.runner.check;
