package ctldsim.controller.plugin;

import static com.google.common.base.Strings.emptyToNull;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.collect.Lists;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.process.User;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.accounting.AccountUser;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.reservation.ListReservations;
import ctldsim.protocol.reservation.ReservationView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** What a script can read of the cluster: jobs, partitions, reservations and associations. */
final class SiteRecords {
  private final Context context;
  private final AccountingDatabase database;
  private final Slurmctld controller;
  private final Map<String, ScriptRecord> ofThisCall = new HashMap<>();

  SiteRecords(Context context, AccountingDatabase database, Slurmctld controller) {
    this.context = context;
    this.database = database;
    this.controller = controller;
  }

  /** Drops what was read, since the cluster may have changed. */
  void forget() {
    ofThisCall.clear();
  }

  /** The names or ids of the records of a {@code kind}: job, partition or reservation. */
  List<String> keys(String kind, User owner, User caller) {
    return switch (kind) {
      case "job" -> Lists.transform(context.jobs().all(), job -> Long.toString(job.id()));
      case "reservation" -> Lists.transform(reservations(), ReservationView::name);
      default ->
          context.partitions().all().stream()
              .filter(partition -> isOpen(partition.conf(), owner, caller))
              .map(Partition::name)
              .toList();
    };
  }

  private static boolean isOpen(PartitionConf partition, User owner, User caller) {
    if (owner.isRoot()) {
      return !partition.disableRootJobs();
    }
    return (!partition.rootOnly() || caller.isRoot())
        && (partition.allowGroups().isEmpty() || owner.isInAnyOf(partition.allowGroups()));
  }

  /** One without fields if the record is gone. */
  ScriptRecord record(String kind, String key) {
    return ofThisCall.computeIfAbsent(
        kind + " " + key, unused -> find(kind, key).orElseGet(ScriptRecord::new));
  }

  private Optional<ScriptRecord> find(String kind, String key) {
    ClockStart clock = context.clock().start();
    return switch (kind) {
      case "job" ->
          controller.handle(User.ROOT, FindJobs.of(List.of(Long.parseLong(key)))).stream()
              .findFirst()
              .map(job -> JobRec.of(job, clock));
      case "reservation" ->
          reservations().stream()
              .filter(reservation -> reservation.name().equals(key))
              .findFirst()
              .map(reservation -> ReservationRec.of(reservation, clock, hasDatabase()));
      default -> context.partitions().find(key).map(this::partition);
    };
  }

  private ScriptRecord partition(Partition partition) {
    boolean isDefault = context.partitions().defaultPartition().equals(Optional.of(partition));
    return PartitionRec.of(partition, isDefault);
  }

  private List<ReservationView> reservations() {
    return controller.handle(User.ROOT, new ListReservations());
  }

  private boolean hasDatabase() {
    return AccountingStorage.isSlurmdbd(context.conf());
  }

  @Nullable Double qosPriority(String name) {
    Optional<Qos> qos = database.qos(Ascii.toLowerCase(name)).filter(unused -> hasDatabase());
    if (qos.isEmpty()) {
      context.log("error: Invalid QOS name: " + Ascii.truncate(name, 200, "..."));
    }
    return qos.map(found -> (double) found.priority()).orElse(null);
  }

  /** The value of a field of job_desc that comes from the database, if it is one and has one. */
  Optional<Object> ofAssociation(JobDesc desc, String field) {
    Optional<String> value =
        switch (hasDatabase() ? field : "") {
          case "default_account" ->
              database.user(desc.owner().name()).map(AccountUser::defaultAccount);
          case "default_qos" -> associationOf(desc).map(Association::defaultQos);
          case "assoc_comment" -> associationOf(desc).map(Association::comment);
          case "assoc_qos" ->
              associationOf(desc).map(found -> String.join(",", new TreeSet<>(found.qos())));
          default -> Optional.empty();
        };
    return value.map(Strings::emptyToNull);
  }

  private Optional<Association> associationOf(JobDesc desc) {
    String account = emptyToNull(Ascii.toLowerCase(desc.text(DescField.ACCOUNT)));
    return database
        .associationFor(desc.owner().name(), account, desc.text(DescField.PARTITION))
        .map(database::inForce);
  }
}
