package ctldsim.protocol.accounting;

/**
 * A user who may manage an account and its jobs.
 *
 * @param direct whether the user was named for this very account
 */
public record Coordinator(String user, String account, boolean direct) {}
