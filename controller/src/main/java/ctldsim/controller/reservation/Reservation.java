package ctldsim.controller.reservation;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.reservation.ReservationFlag;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Nodes that are set aside from {@code start} to {@code end}; of a repeating one, the next time.
 *
 * @param users who may use it or, each with a leading minus, who may not; likewise {@code accounts}
 */
@RecordBuilder
public record Reservation(
    String name,
    long start,
    long end,
    ImmutableList<String> nodes,
    @Nullable String partition,
    ImmutableList<String> users,
    ImmutableList<String> groups,
    ImmutableList<String> accounts,
    ImmutableSet<ReservationFlag> flags,
    String comment) {

  public ReservationBuilder toBuilder() {
    return ReservationBuilder.builder(this);
  }

  public boolean has(ReservationFlag flag) {
    return flags.contains(flag);
  }

  public boolean isActiveAt(long time) {
    return start <= time && time < end;
  }

  boolean meets(long from, long to) {
    return start < to && from < end;
  }

  /** Whether it may have nodes that another reservation has at the same time. */
  boolean mayOverlap() {
    return has(ReservationFlag.MAINT) || has(ReservationFlag.OVERLAP);
  }

  /** The seconds after which it comes again, or 0. */
  long repeatsEvery() {
    if (has(ReservationFlag.HOURLY)) {
      return 3600;
    }
    if (has(ReservationFlag.DAILY)) {
      return 86_400;
    }
    return has(ReservationFlag.WEEKLY) ? 7 * 86_400 : 0;
  }

  Reservation shiftedBy(long seconds) {
    return toBuilder().start(start + seconds).end(end + seconds).build();
  }

  /** Whether a job may name it, given its account and those above. Root's always may. */
  boolean admits(JobRequest request, List<String> accountAndParents) {
    return request.user().isRoot()
        || (lets(users, List.of(request.user().name()))
            && (groups.isEmpty() || request.user().isInAnyOf(groups))
            && lets(accounts, accountAndParents));
  }

  private static boolean lets(List<String> list, List<String> names) {
    return list.isEmpty()
        || (list.get(0).startsWith("-")
            ? names.stream().noneMatch(name -> list.contains("-" + name))
            : names.stream().anyMatch(list::contains));
  }
}
