/** What slurmdbd stores, and what a client may ask of it. */
package ctldsim.protocol.accounting;
