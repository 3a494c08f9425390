/** Licenses, as clients see them. */
package ctldsim.protocol.license;
