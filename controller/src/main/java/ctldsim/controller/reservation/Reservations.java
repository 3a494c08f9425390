package ctldsim.controller.reservation;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static ctldsim.controller.reservation.ReservationErrors.refuseIf;
import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Suppliers;
import com.google.common.collect.ImmutableList;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.license.ReservedLicenses;
import ctldsim.controller.select.Demands;
import ctldsim.controller.select.NodeSelector;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.ReservationHistory;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonCode;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.protocol.reservation.ReservationFlag;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The reservations of one controller: which there are, and who may use, see and delete them. */
public final class Reservations implements ReservedLicenses {
  /** What a restart keeps of one reservation. */
  public record Saved(Reservation reservation) {}

  private final Context context;
  private final ReservationTable table;
  private final AccessRules access;
  private final ReservedNodes nodes;
  private final Supplier<ReservationEditor> editor;
  private final Supplier<NodeReplacer> replacer;

  /** {@code endsAtReservationEnd} must end a running job as TIMEOUT. */
  public Reservations(
      Context context,
      AccountingDatabase database,
      List<Saved> saved,
      NodeSelector selector,
      Demands demands,
      Consumer<Job> endsAtReservationEnd) {
    this.context = context;
    this.table = new ReservationTable(context);
    this.access = new AccessRules(context, database);
    this.nodes = new ReservedNodes(context, table, demands);
    Supplier<NodePicker> picker = () -> new NodePicker(context, table, selector, demands);
    this.replacer = Suppliers.memoize(() -> new NodeReplacer(context, table, picker.get()));
    this.editor =
        Suppliers.memoize(() -> new ReservationEditor(context, database, table, picker.get()));
    saved.forEach(each -> table.restore(each.reservation()));
    if (AccountingStorage.isSlurmdbd(context.conf())) {
      table.listen(change -> record(change, database.reservations()));
    }
    ReservationClock clock = new ReservationClock(context, table, replacer, endsAtReservationEnd);
    if (!saved.isEmpty()) {
      clock.resume();
    }
  }

  /** Accounting is told of all but a floating one. */
  private void record(ReservationChanged change, ReservationHistory history) {
    Reservation reservation = change.reservation();
    switch (change.kind()) {
      case SKIPPED, DELETED, PURGED -> history.end(reservation, context.now());
      case EXPIRED -> {}
      case CREATED, UPDATED, NODES_REPLACED, REPEATED -> {
        if (!reservation.has(ReservationFlag.TIME_FLOAT)) {
          history.store(ReservationViews.of(reservation, context), context.now());
        }
      }
    }
  }

  public ImmutableList<Saved> save() {
    return table.all().stream().map(each -> new Saved(each.stored())).collect(toImmutableList());
  }

  public ReservationEditor editor() {
    return editor.get();
  }

  public ReservedNodes nodes() {
    return nodes;
  }

  /** Every reservation, oldest first. */
  public ImmutableList<Reservation> all() {
    return table.reservations();
  }

  public Optional<Reservation> find(@Nullable String name) {
    return table.find(name).map(ReservationTable.Booking::reservation);
  }

  public boolean isEmpty() {
    return table.all().isEmpty();
  }

  /** Runs {@code listener} after each change that can alter {@link #toTry}. */
  public void listenToChoices(Runnable listener) {
    table.listen(
        change -> {
          if (change.reservation().has(ReservationFlag.MAGNETIC)
              || change.kind() == ReservationChanged.Kind.UPDATED
              || change.kind() == ReservationChanged.Kind.REPEATED) {
            listener.run();
          }
        });
  }

  /** Whether the reservation is one that {@code user} could use. */
  public boolean isFor(Reservation reservation, User user) {
    return access.isFor(reservation, user);
  }

  /** Refuses a job that names a reservation that does not exist, or is not for it. */
  public void admit(JobRequest request) {
    for (String name : ReservationTable.namedBy(request)) {
      Reservation named = find(name).orElseThrow(() -> new SlurmRefusal(ReservationErrors.INVALID));
      refuseIf(!access.admits(named, request), ReservationErrors.DENIED);
    }
  }

  /** A request that names no partition goes to those of its reservations. */
  public JobRequest withPartitions(JobRequest request) {
    if (request.reservation() == null || !request.partitions().isEmpty()) {
      return request;
    }
    ImmutableList<String> partitions =
        namedBy(request).stream()
            .flatMap(own -> Stream.ofNullable(own.partition()))
            .filter(name -> context.partitions().find(name).isPresent())
            .distinct()
            .collect(toImmutableList());
    return request.toBuilder().partitions(partitions).build();
  }

  /** The reservations that a job names, in the order in which it is tried in them. */
  public ImmutableList<Reservation> namedBy(JobRequest request) {
    return ReservationTable.namedBy(request).stream()
        .distinct()
        .flatMap(name -> find(name).stream())
        .sorted(Comparator.comparingInt(Reservation::id))
        .collect(toImmutableList());
  }

  /**
   * The reservations in which a scheduler tries a job: those that it names, or else null for none
   * and the MAGNETIC ones that it may use. None draws in a heterogeneous job.
   */
  public List<@Nullable String> toTry(JobStatus job) {
    JobRequest request = job.request();
    List<@Nullable String> names = new ArrayList<>(1);
    if (request.reservation() != null) {
      namedBy(request).forEach(own -> names.add(own.name()));
    }
    if (names.isEmpty()) {
      names.add(request.reservation());
    }
    if (job.het() == null && mayDrawIn(request)) {
      all().stream()
          .filter(each -> each.has(ReservationFlag.MAGNETIC) && access.admits(each, request))
          .forEach(each -> names.add(each.name()));
    }
    return names;
  }

  /** Whether a new job waits for a pass, because only there can a reservation draw it in. */
  public boolean mayDrawIn(JobRequest request) {
    return request.reservation() == null
        && !isEmpty()
        && all().stream().anyMatch(each -> each.has(ReservationFlag.MAGNETIC));
  }

  /** Why a job cannot use its reservation now. */
  public Optional<Obstacle> obstacleTo(Applicant applicant) {
    String name = applicant.reservation();
    return name == null
        ? Optional.empty()
        : flawOf(find(name).orElse(null), applicant)
            .map(
                flaw ->
                    new Obstacle(
                        PendingReason.of(ReasonCode.RESERVATION),
                        () -> "its reservation " + name + " " + flaw));
  }

  private Optional<String> flawOf(@Nullable Reservation own, Applicant applicant) {
    long now = context.now();
    boolean keepsTimes = own != null && !own.has(ReservationFlag.FLEX);
    if (own == null || (keepsTimes && own.end() < now)) {
      return Optional.of("is over");
    } else if (keepsTimes && now < own.start()) {
      return Optional.of("begins only at " + SlurmTime.moment(own.start()));
    } else if (!access.admits(own, applicant.job().request())) {
      return Optional.of("no longer admits its user or account");
    } else if (!AccessRules.letsStart(
        own, applicant.inQos().request(), applicant.demand().partition().name())) {
      return Optional.of("is for another QOS or partition");
    }
    return ReservedNodes.isDrawnPastEnd(applicant, own, now + applicant.leastLength())
        ? Optional.of("ends before its time limit")
        : Optional.empty();
  }

  /** Now, or when the job's reservation begins. */
  public long earliestStart(Applicant applicant) {
    String name = applicant.reservation();
    return name == null ? context.now() : find(name).map(this::opening).orElse(context.now());
  }

  /** Whether the job names reservations, and none of them has begun. */
  public boolean awaitsStart(JobRequest request) {
    return request.reservation() != null
        && namedBy(request).stream().allMatch(own -> opening(own) > context.now());
  }

  private long opening(Reservation own) {
    return own.has(ReservationFlag.FLEX) ? context.now() : Math.max(context.now(), own.start());
  }

  /** Whether the QOS or AllowedPartitions of each reservation that the job names shut it out. */
  public boolean shutOut(JobRequest request, String partition) {
    return request.reservation() != null
        && namedBy(request).stream()
            .noneMatch(
                own ->
                    request.inEachQos().stream()
                        .anyMatch(each -> AccessRules.letsStart(own, each, partition)));
  }

  /** To be called when a job has started, since REPLACE gives up its nodes at once. */
  public void jobStarted(Job job) {
    if (job.request().reservation() != null) {
      find(job.status().runsInReservation())
          .filter(own -> own.has(ReservationFlag.REPLACE))
          .ifPresent(replacer.get()::replaceLostNodes);
    }
  }

  @Override
  public long keptFrom(@Nullable String own, String license, long start, long end) {
    return countLicense(license, other -> !other.name().equals(own) && other.meets(start, end));
  }

  @Override
  public long shownAsReserved(String license) {
    return countLicense(
        license, each -> each.has(ReservationFlag.FLEX) || each.isActiveAt(context.now()));
  }

  private long countLicense(String license, Predicate<Reservation> counts) {
    return isEmpty()
        ? 0
        : all().stream()
            .filter(counts)
            .mapToLong(each -> requireNonNullElse(each.licenses().get(license), 0L))
            .sum();
  }
}
