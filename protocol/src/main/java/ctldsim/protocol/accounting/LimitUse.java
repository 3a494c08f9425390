package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableMap;

/**
 * What counts against the limits of an association, of a QOS, or of one account or user in a QOS.
 * Jobs are counted only where limits are enforced. Each map has every tracked TRES.
 *
 * @param accruing the pending jobs that gain age
 * @param held the TRES of its running jobs
 * @param minutesAhead the TRES-minutes that those may still use
 * @param billed billing times seconds; like {@code wallSeconds} and {@code minutesUsed}, after
 *     decay
 */
public record LimitUse(
    long running,
    long accruing,
    long submitted,
    ImmutableMap<String, Long> held,
    ImmutableMap<String, Long> minutesAhead,
    double billed,
    double wallSeconds,
    ImmutableMap<String, Long> minutesUsed) {}
