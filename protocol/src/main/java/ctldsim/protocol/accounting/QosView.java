package ctldsim.protocol.accounting;

/** A QOS with its number in the database. */
public record QosView(long id, Qos qos) {}
