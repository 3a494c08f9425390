package ctldsim.protocol.reservation;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.message.NodeShare;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * What is set aside from {@code start} to {@code end}; of a repeating reservation, the next time.
 *
 * @param id its number in accounting, which changes each time that it repeats
 * @param hasDuration whether its end moves with its start
 * @param lead under TIME_FLOAT, the seconds by which its start stays ahead of the present
 * @param shares its cores and GRES on each node; empty if it has whole nodes
 * @param namesGresTypes whether its GRES were asked for by type, without which TRES shows none
 * @param users who may use it or, each with a leading minus, who may not; likewise {@code
 *     accounts}, {@code qos} and {@code allowedPartitions}
 * @param purgeAfter the seconds of PURGE_COMP
 * @param maxStartDelay seconds, or 0 if it lends its nodes to no other job
 * @param comment empty if it has none; likewise {@code features} and {@code burstBuffer}
 */
@RecordBuilder
public record Reservation(
    int id,
    String name,
    long start,
    long end,
    boolean hasDuration,
    long lead,
    ImmutableList<String> nodes,
    ImmutableList<NodeShare> shares,
    boolean namesGresTypes,
    ImmutableMap<String, Long> licenses,
    String burstBuffer,
    String features,
    @Nullable String partition,
    ImmutableList<String> users,
    ImmutableList<String> groups,
    ImmutableList<String> accounts,
    ImmutableList<String> qos,
    ImmutableList<String> allowedPartitions,
    ImmutableSet<ReservationFlag> flags,
    long purgeAfter,
    long maxStartDelay,
    String comment) {

  /** The seconds of a PURGE_COMP that names none. */
  public static final long USUAL_PURGE = 300;

  /** A reservation of nothing, for nobody. */
  public static ReservationBuilder builder(String name) {
    return ReservationBuilder.builder()
        .name(name)
        .nodes(ImmutableList.of())
        .shares(ImmutableList.of())
        .licenses(ImmutableMap.of())
        .burstBuffer("")
        .features("")
        .users(ImmutableList.of())
        .groups(ImmutableList.of())
        .accounts(ImmutableList.of())
        .qos(ImmutableList.of())
        .allowedPartitions(ImmutableList.of())
        .flags(ImmutableSet.of())
        .purgeAfter(USUAL_PURGE)
        .comment("");
  }

  public ReservationBuilder toBuilder() {
    return ReservationBuilder.builder(this);
  }

  public boolean has(ReservationFlag flag) {
    return flags.contains(flag);
  }

  public long duration() {
    return end - start;
  }

  public boolean isActiveAt(long time) {
    return start <= time && time < end;
  }

  public boolean meets(long from, long to) {
    return start < to && from < end;
  }

  public boolean hasWholeNodes() {
    return shares.isEmpty();
  }

  /** Whether it may have nodes that another reservation has at the same time. */
  public boolean mayOverlap() {
    return has(ReservationFlag.MAINT) || has(ReservationFlag.OVERLAP);
  }

  /** Whether its jobs may use only its own nodes. */
  public boolean confinesJobs() {
    return !has(ReservationFlag.FLEX) && !has(ReservationFlag.ANY_NODES);
  }

  /** Itself, or under TIME_FLOAT where it has moved to by {@code now}. */
  public Reservation at(long now) {
    if (!has(ReservationFlag.TIME_FLOAT)) {
      return this;
    }
    long moved = now + lead;
    return hasDuration
        ? toBuilder().start(moved).end(moved + duration()).build()
        : toBuilder().start(Math.min(moved, end)).build();
  }
}
