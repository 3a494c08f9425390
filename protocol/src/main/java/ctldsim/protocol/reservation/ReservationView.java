package ctldsim.protocol.reservation;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * A reservation at one moment, as clients are told of it. Of one that repeats, the next time.
 *
 * @param users who may use it or, each with a leading minus, who may not; likewise {@code accounts}
 * @param comment empty if it has none
 */
@RecordBuilder
public record ReservationView(
    String name,
    long start,
    long end,
    boolean isActive,
    ImmutableList<String> nodes,
    int cores,
    int cpus,
    @Nullable String partition,
    ImmutableList<String> users,
    ImmutableList<String> groups,
    ImmutableList<String> accounts,
    ImmutableSet<ReservationFlag> flags,
    String comment) {

  public long duration() {
    return end - start;
  }
}
