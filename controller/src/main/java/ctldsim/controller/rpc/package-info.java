/** Answers the requests of clients, with one handler for each topic. */
package ctldsim.controller.rpc;
