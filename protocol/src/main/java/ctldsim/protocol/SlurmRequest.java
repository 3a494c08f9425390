package ctldsim.protocol;

/**
 * Something that a client asks of slurmctld. It is plain data, never a lambda.
 *
 * @param <R> the type of the answer; {@link Done} if there is nothing to tell
 */
public interface SlurmRequest<R> {}
