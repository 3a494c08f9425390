package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;

/** When and where backfill expects a pending job to start. {@code nodes} may be empty. */
public record Plan(long start, ImmutableList<String> nodes) {}
