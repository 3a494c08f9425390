package ctldsim.simulation.snapshot;

import com.google.common.base.Enums;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.reservation.Reservation;
import ctldsim.controller.reservation.ReservationBuilder;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;

/** Reads one record of {@code scontrol show reservations}. */
final class ReservationReader {
  private static final ImmutableList<String> UNMODELLED_KEYS =
      ImmutableList.of("Licenses", "BurstBuffer", "MaxStartDelay", "AllowedPartitions", "QOS");

  private final Site site;
  private final ShowRecord record;
  private final String name;

  ReservationReader(Site site, ShowRecord record) {
    this.site = site;
    this.record = record;
    this.name = record.get("ReservationName");
  }

  Reservation read() {
    ImmutableList<String> nodes =
        record.is("Nodes", "ALL") ? site.nodes().keySet().asList() : record.hosts("Nodes");
    noteLosses(nodes);
    return ReservationBuilder.builder()
        .name(name)
        .start(moment("StartTime"))
        .end(moment("EndTime"))
        .nodes(nodes)
        .partition(record.find("PartitionName").orElse(null))
        .users(record.list("Users"))
        .groups(record.list("Groups"))
        .accounts(record.list("Accounts"))
        .flags(flags())
        .comment(record.find("Comment").orElse(""))
        .build();
  }

  private long moment(String key) {
    long moment = record.moment(key);
    if (moment == Clock.UNSET) {
      throw record.bad(key, "a moment");
    }
    return moment;
  }

  private ImmutableSet<ReservationFlag> flags() {
    Set<ReservationFlag> flags = EnumSet.noneOf(ReservationFlag.class);
    for (String word : record.list("Flags")) {
      Enums.getIfPresent(ReservationFlag.class, word)
          .toJavaUtil()
          .ifPresentOrElse(flags::add, () -> lose("the flag " + word + " is not modelled"));
    }
    return Sets.immutableEnumSet(flags);
  }

  private void noteLosses(List<String> nodes) {
    if (!site.nodes().keySet().containsAll(nodes)) {
      lose("nodes that slurm.conf lacks are left out");
    }
    if (record.has("CoreIDs")) {
      lose("single cores cannot be reserved here, so whole nodes are");
    }
    for (String key : UNMODELLED_KEYS) {
      record.find(key).ifPresent(value -> lose(key + " is not modelled"));
    }
  }

  private void lose(String text) {
    site.losses().add("reservation", name, record.location(), text);
  }
}
