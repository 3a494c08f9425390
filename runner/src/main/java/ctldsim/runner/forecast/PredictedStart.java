package ctldsim.runner.forecast;

import com.google.common.collect.ImmutableList;

/**
 * What becomes of one waiting job in one play of the queue.
 *
 * @param start the seconds until it first gets nodes, or {@code Clock.NEVER}
 * @param reason what it waits for at first; if it never starts, what it waits for in the end
 */
record PredictedStart(String user, long start, ImmutableList<String> nodes, String reason) {}
