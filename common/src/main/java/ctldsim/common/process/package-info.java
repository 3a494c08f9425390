/** What commands and scripts need of an operating system: users, files, streams and signals. */
package ctldsim.common.process;
