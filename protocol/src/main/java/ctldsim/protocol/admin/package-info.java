/** Orders about jobs that exist: hold, release, requeue, top, update and signal. */
package ctldsim.protocol.admin;
