package ctldsim.simulation.snapshot;

import com.google.common.base.Enums;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.license.LicenseList;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.EnumSet;
import java.util.Set;

/** Reads one record of {@code scontrol show reservations}. */
final class ReservationReader {
  private static final String PURGE = ReservationFlag.PURGE_COMP + "=";

  private final Site site;
  private final ShowRecord record;
  private final String name;
  private final int id;

  ReservationReader(Site site, ShowRecord record, int id) {
    this.id = id;
    this.site = site;
    this.record = record;
    this.name = record.get("ReservationName");
  }

  Reservation read() {
    ImmutableList<String> nodes =
        record.is("Nodes", "ALL") ? site.nodes().keySet().asList() : record.hosts("Nodes");
    if (!site.nodes().keySet().containsAll(nodes)) {
      lose("nodes that slurm.conf lacks are left out");
    }
    long start = moment("StartTime");
    return Reservation.builder(name)
        .id(id)
        .start(start)
        .hasDuration(true)
        .lead(Math.max(0, start - site.now()))
        .end(moment("EndTime"))
        .nodes(nodes)
        .shares(new ReservedShares(site, record).read())
        .namesGresTypes(true)
        .licenses(licenses())
        .burstBuffer(record.find("BurstBuffer").orElse(""))
        .features(record.find("Features").orElse(""))
        .partition(record.find("PartitionName").orElse(null))
        .users(record.list("Users"))
        .groups(record.list("Groups"))
        .accounts(record.list("Accounts"))
        .qos(record.list("QOS"))
        .allowedPartitions(record.list("AllowedPartitions"))
        .flags(flags())
        .purgeAfter(purgeAfter())
        .maxStartDelay(record.duration("MaxStartDelay").orElse(0))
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
      Enums.getIfPresent(ReservationFlag.class, word.replaceFirst("=.*", ""))
          .toJavaUtil()
          .ifPresentOrElse(flags::add, () -> lose("the flag " + word + " is not modelled"));
    }
    return Sets.immutableEnumSet(flags);
  }

  private long purgeAfter() {
    return record.list("Flags").stream()
        .filter(word -> word.startsWith(PURGE))
        .mapToLong(
            word ->
                SlurmTime.parseSeconds(word.substring(PURGE.length()))
                    .orElseThrow(() -> record.bad("Flags", "a list of flags")))
        .findFirst()
        .orElse(Reservation.USUAL_PURGE);
  }

  private ImmutableMap<String, Long> licenses() {
    return record
        .parse(
            "Licenses",
            "a list of licenses",
            text -> LicenseList.alternatives(text).stream().findFirst())
        .orElse(ImmutableMap.of());
  }

  private void lose(String text) {
    site.losses().add("reservation", name, record.location(), text);
  }
}
