package ctldsim.simulation.snapshot;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.journal.Journal;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.process.Users;
import ctldsim.controller.SavedState;
import ctldsim.controller.UnsavedState;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.priority.Priorities;
import ctldsim.controller.reservation.Reservations;
import ctldsim.controller.slurmdbd.AccountingDaemon;
import ctldsim.nodesim.Machines;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.simulation.snapshot.text.RecordKind;
import ctldsim.simulation.snapshot.text.ShowOutput;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;

/** Takes up a real cluster where its snapshot left it. */
public final class Snapshot {
  private final SnapshotFiles files;
  private final Consumer<Notice> notices;
  private final Site site;
  private final Machines machines;
  private final RestoredNodes nodes;
  private final Map<String, PartitionConf> partitions = new LinkedHashMap<>();
  private final Map<String, Reservation> reservations = new LinkedHashMap<>();
  private long highestJobId;

  /** The {@code machines} must all be off, and {@code now} is the moment of the snapshot. */
  public Snapshot(
      SnapshotFiles files,
      SiteConfig config,
      Users users,
      Machines machines,
      long now,
      Consumer<Notice> notices) {
    this.files = files;
    this.notices = notices;
    this.machines = machines;
    this.site =
        new Site(
            config.slurm(),
            DynamicNodeReader.allNodes(config, files.nodes()),
            users,
            now,
            new Losses(),
            new HashMap<>());
    this.nodes = new RestoredNodes(site, config.gres(), machines);
  }

  /**
   * Starts the machines with their jobs, tells the journal what there is, and returns the state for
   * the first controller.
   *
   * @throws InputException if a file is cut short or malformed
   */
  public SavedState restore(Journal journal, AccountingDaemon slurmdbd) {
    readNodes();
    readPartitions();
    read(
        files.reservations(),
        RecordKind.RESERVATION,
        record ->
            reservations.put(
                record.get("ReservationName"),
                new ReservationReader(site, record, reservations.size() + 1).read()));
    List<ShownJob> shown = readJobs();
    ImmutableList<NodeConf> all = site.nodes().values().asList();
    machines.nodesCreated(
        new ControllerMessage.NodesCreated(all.subList(site.conf().nodes().size(), all.size())));
    nodes.startMachines();
    List<ShownJob> jobs = QueueRepairs.apply(site, allocate(shown));
    if (files.jobs().isPresent()) {
      nodes.compareWithJobs();
    }
    if (AccountingStorage.isSlurmdbd(site.conf())) {
      jobs.forEach(new MissingAccounts(site, slurmdbd)::addFor);
    }
    site.losses().report(notices);
    Arrival.announce(journal, jobs, nodes.all());
    Arrival.putOnMachines(machines, jobs, site);
    nodes.hangSilentMachines();
    return saved(jobs);
  }

  private void readNodes() {
    read(
        files.nodes(),
        RecordKind.NODE,
        record -> new NodeReader(site, record).read().ifPresent(nodes::add));
    site.nodes().values().stream()
        .filter(node -> !nodes.has(node.name()) && node.state() != NodeConf.State.FUTURE)
        .forEach(node -> noteMissing("node", node.name(), files.nodes()));
  }

  private void readPartitions() {
    site.conf().partitions().forEach(declared -> partitions.put(declared.name(), declared));
    Set<String> unlisted = new HashSet<>(partitions.keySet());
    read(
        files.partitions(),
        RecordKind.PARTITION,
        record -> {
          PartitionConf partition = new PartitionReader(site, record).read();
          partitions.put(partition.name(), partition);
          unlisted.remove(partition.name());
        });
    partitions.keySet().stream()
        .filter(unlisted::contains)
        .forEach(name -> noteMissing("partition", name, files.partitions()));
  }

  private void noteMissing(String noun, String name, Optional<ConfigText> file) {
    file.ifPresent(
        text ->
            site.losses()
                .add(
                    noun,
                    name,
                    SourceLocation.of(text.file()),
                    "not in this file, and so taken as slurm.conf declares"));
  }

  /** Running jobs come in the order of their allocation. */
  private List<ShownJob> readJobs() {
    Map<Long, ShownJob> jobs = new LinkedHashMap<>();
    JobOwners owners = new JobOwners(site.users(), partitions, reservations);
    read(
        files.jobs(),
        RecordKind.JOB,
        record -> {
          highestJobId = Math.max(highestJobId, record.number("JobId", 0));
          new JobReader(site, partitions, owners, record).read().ifPresent(job -> add(job, jobs));
        });
    List<ShownJob> kept = new ArrayList<>();
    for (ShownJob job : jobs.values()) {
      if (!job.status().holdsResources() || nodes.host(job)) {
        kept.add(job);
      } else {
        leaveOut(job, "one of its nodes is DOWN");
      }
    }
    kept.sort(Comparator.comparingLong(job -> job.status().startTime()));
    return kept;
  }

  private void add(ShownJob job, Map<Long, ShownJob> jobs) {
    if (jobs.put(job.id(), job) != null) {
      site.losses()
          .add("job", job.id(), job.location(), "listed twice, and the last record is used");
    }
  }

  private List<ShownJob> allocate(List<ShownJob> jobs) {
    Allocations allocations = new Allocations(site, partitions, nodes::roomOf);
    List<ShownJob> allocated = new ArrayList<>();
    for (ShownJob job : jobs) {
      allocations
          .allocate(job)
          .ifPresentOrElse(
              allocated::add,
              () -> leaveOut(job, "its nodes, as slurm.conf declares them, have no room for it"));
    }
    return allocated;
  }

  private void leaveOut(ShownJob job, String why) {
    site.losses().add("job", job.id(), job.location(), "left out, because " + why);
  }

  private void read(Optional<ConfigText> file, RecordKind kind, Consumer<ShowRecord> reader) {
    file.ifPresent(text -> ShowOutput.read(text, kind, notices, reader));
  }

  private SavedState saved(List<ShownJob> jobs) {
    return new SavedState(
        Math.max(highestJobId + 1, site.conf().number(ConfKey.FIRST_JOB_ID)),
        jobs.stream().map(Snapshot::saved).collect(toImmutableList()),
        nodes.saved(),
        ImmutableList.of(),
        reservations.values().stream().map(Reservations.Saved::new).collect(toImmutableList()),
        Priorities.Saved.below(
            jobs.stream()
                .filter(job -> job.priority() > 1)
                .mapToLong(job -> job.priority() + job.status().request().nice())),
        unsaved(jobs));
  }

  private static JobTable.Saved saved(ShownJob job) {
    return new JobTable.Saved(
        job.status(),
        job.reason(),
        Arrival.evidence(job),
        ImmutableLongArray.of(Math.max(1, job.priority())));
  }

  private UnsavedState unsaved(List<ShownJob> jobs) {
    Map<String, NodeConf> confs = new LinkedHashMap<>(site.nodes());
    ImmutableMap.Builder<String, ImmutableList<String>> activeFeatures = ImmutableMap.builder();
    for (ShownNode node : nodes.all()) {
      confs.put(node.name(), node.conf());
      activeFeatures.put(node.name(), node.activeFeatures());
    }
    ImmutableListMultimap.Builder<Long, String> failed = ImmutableListMultimap.builder();
    jobs.forEach(job -> failed.putAll(job.id(), job.failedDependencies()));
    return new UnsavedState(
        ImmutableList.copyOf(confs.values()),
        activeFeatures.buildOrThrow(),
        ImmutableList.copyOf(partitions.values()),
        failed.build(),
        TimerPhases.lastJobCheck(jobs, site.now()),
        TimerPhases.lastBackfill(jobs, site.now()));
  }
}
