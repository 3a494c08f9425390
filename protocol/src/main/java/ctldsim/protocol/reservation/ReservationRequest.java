package ctldsim.protocol.reservation;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What scontrol asks for a new reservation, or changes of one. What is absent or null was not
 * given.
 *
 * @param duration seconds, or {@code SlurmTime.INFINITE}
 * @param nodes a host list, or ALL
 * @param users the whole list from now on; so are {@code accounts} and {@code flags}
 */
@RecordBuilder
public record ReservationRequest(
    @Nullable String name,
    @Nullable Long start,
    @Nullable Long end,
    @Nullable Long duration,
    @Nullable String nodes,
    @Nullable Integer nodeCount,
    @Nullable String partition,
    ImmutableList<String> users,
    ImmutableList<String> accounts,
    ImmutableSet<ReservationFlag> flags) {}
