package ctldsim.protocol.accounting;

/** An account's own record. Its place in the tree and its limits are its {@link Association}. */
public record Account(String name, String description, String organization) {}
