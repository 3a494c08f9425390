/** Accounts, associations and QOS, and the limits that they put on jobs. */
package ctldsim.controller.accounting;
