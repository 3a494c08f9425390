package ctldsim.simulation.snapshot;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableIntArray;
import com.google.common.primitives.Ints;
import com.google.common.primitives.Longs;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.submit.ArraySpec;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Suspension;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Reads one record of {@code scontrol show jobs}. Slurm's estimates for a waiting job, which are
 * its StartTime, EndTime and SchedNodeList, are never read.
 */
final class JobReader {
  private static final String CUT = "...";
  private static final Pattern ID_RANGE = Pattern.compile("(?:\\d{1,10}-)?(\\d{1,10})");

  private final Site site;
  private final Map<String, PartitionConf> partitions;
  private final JobOwners owners;
  private final ShowRecord record;
  private final long id;
  private final JobStateReader state;
  private final ImmutableList<String> knownPartitions;

  JobReader(Site site, Map<String, PartitionConf> partitions, JobOwners owners, ShowRecord record) {
    this.owners = owners;
    this.site = site;
    this.partitions = partitions;
    this.record = record;
    this.id = record.number("JobId", 0);
    this.state = new JobStateReader(record, site.knownReasons());
    this.knownPartitions =
        record.list("Partition").stream()
            .filter(partitions::containsKey)
            .collect(toImmutableList());
  }

  /** Empty for a job that is left out. */
  Optional<ShownJob> read() {
    Optional<String> obstacle = missingFromConfiguration();
    if (obstacle.isPresent()) {
      site.losses().add("job", id, record.location(), "left out, because " + obstacle.get());
      return Optional.empty();
    }
    RequestReader requestReader = new RequestReader(site, record, this::lose);
    Tres requested = tres("ReqTRES");
    JobRequest request = request(requestReader, requested);
    JobStatusBuilder status =
        state
            .read()
            .id(id)
            .array(array())
            .het(het())
            .request(request)
            .requested(requested)
            .beginTime(request.begin())
            .timeLimit(request.timeLimit());
    readTimes(status);
    return Optional.of(
        ShownJobBuilder.builder()
            .status(status.build())
            .reason(state.reason())
            .priority(record.number("Priority", 1))
            .failedDependencies(requestReader.failedDependencies())
            .shares(state.hasOrHadNodes() ? shares() : ImmutableList.of())
            .allocated(tres("AllocTRES"))
            .lastConsidered(site.past(record.moment("LastSchedEval")))
            .byBackfill(record.find("Scheduler").orElse("").startsWith("Backfill"))
            .location(record.location())
            .build());
  }

  private Optional<String> missingFromConfiguration() {
    if (knownPartitions.isEmpty()) {
      return Optional.of("the cluster has no partition " + record.get("Partition"));
    }
    List<String> nodes = record.hosts(state.hasOrHadNodes() ? "NodeList" : "ReqNodeList");
    return site.nodes().keySet().containsAll(nodes)
        ? Optional.empty()
        : Optional.of("the cluster lacks a node that the record names");
  }

  private JobRequest request(RequestReader reader, Tres requested) {
    if (knownPartitions.size() < record.list("Partition").size()) {
      lose("partitions that the cluster lacks are left out");
    }
    ResourceRequest resources = new ResourceReader(site, record, requested).read();
    ImmutableList<String> required =
        resources.requiredNodes().stream()
            .filter(site.nodes()::containsKey)
            .collect(toImmutableList());
    // --begin shows only as an EligibleTime that is still to come.
    long eligible = record.moment("EligibleTime");
    return reader
        .read(owners.of(record))
        .partitions(knownPartitions)
        .resources(resources.toBuilder().requiredNodes(required).build())
        .begin(state.isPending() && eligible > site.now() ? eligible : Clock.UNSET)
        .build();
  }

  /** Until 22.05 one field gave what a job has, or else what it asks for. */
  private Tres tres(String key) {
    return ShownTres.of(record, key)
        .or(() -> ShownTres.of(record, "TRES"))
        .orElseGet(
            () -> {
              long cpus = ResourceReader.part(record, "NumCPUs", '-', 0);
              long nodes = ResourceReader.part(record, "NumNodes", '-', 0);
              return new Tres(cpus, 0, nodes, cpus, ImmutableMap.of());
            });
  }

  private void readTimes(JobStatusBuilder status) {
    long submitted = record.moment("SubmitTime");
    // A job's age counts from AccrueTime, which a throttled array has without an EligibleTime.
    long accrues = record.moment(state.isPending() ? "AccrueTime" : "EligibleTime");
    status
        .submitTime(submitted == Clock.UNSET ? site.now() : site.past(submitted))
        .eligibleTime(accrues > site.now() ? Clock.UNSET : accrues);
    if (state.isPending()) {
      return;
    }
    long start = record.moment("StartTime");
    long end = record.moment("EndTime");
    status
        .startTime(start == Clock.UNSET ? site.now() : site.past(start))
        .preemptTime(site.past(record.moment("PreemptTime")))
        .resizeTime(site.past(record.moment("ResizeTime")));
    status.suspensions(suspensions(status.startTime(), status.state() == JobState.SUSPENDED));
    if (status.state().isFinal()) {
      status.endTime(end == Clock.UNSET ? site.now() : site.past(end));
    } else {
      PartitionConf partition = partitions.get(knownPartitions.get(0));
      long limit = status.timeLimit().orElse(partition == null ? Clock.NEVER : partition.maxTime());
      status
          .timeLimit(OptionalLong.of(limit))
          .endTime(end == Clock.UNSET ? status.startTime() + JobStatus.plannedLength(limit) : end);
    }
  }

  /**
   * Only scontrol's suspension takes the priority. The time until SuspendTime that it did not run,
   * it was suspended.
   */
  private @Nullable Suspension suspensions(long start, boolean isSuspended) {
    long shown = site.past(record.moment("SuspendTime"));
    if (shown == Clock.UNSET && !isSuspended) {
      return null;
    }
    long since = shown == Clock.UNSET ? site.now() : Math.max(start, shown);
    long ran = Longs.constrainToRange(record.number("SecsPreSuspend", 0), 0, since - start);
    return new Suspension(
        since, ran, since - start - ran, isSuspended && record.is("Priority", "0"));
  }

  /** The components' ids must be consecutive, as they are outside a federation. */
  private @Nullable HetPlace het() {
    if (record.find("HetJobId").isEmpty()) {
      return null;
    }
    long leader = record.number("HetJobId", id);
    Matcher ids = ID_RANGE.matcher(record.find("HetJobIdSet").orElse(""));
    long last = ids.matches() ? Long.parseLong(ids.group(1)) : -1;
    if (id > last
        || id < leader
        || id - leader != record.number("HetJobOffset", 0)
        || last - leader >= HetPlace.MOST_COMPONENTS) {
      lose("its HetJobIdSet is not one range of ids, so it is scheduled as a job of its own");
      return null;
    }
    return new HetPlace(leader, (int) (id - leader), (int) (last - leader + 1));
  }

  private @Nullable ArrayPlace array() {
    String tasks = record.find("ArrayTaskId").orElse(null);
    if (tasks == null) {
      return null;
    }
    long arrayId = record.number("ArrayJobId", id);
    int cut = tasks.indexOf(CUT);
    if (cut >= 0) {
      lose("tasks are missing from ArrayTaskId, which Slurm cuts without SLURM_BITSTR_LEN=0");
      tasks = tasks.substring(0, Math.max(0, tasks.lastIndexOf(',', cut)));
    }
    ArrayPlace place;
    try {
      place = ArraySpec.parse(tasks, arrayId, Long.MAX_VALUE);
    } catch (SlurmRefusal | InputException malformed) {
      throw record.bad("ArrayTaskId", "a list of tasks");
    }
    boolean gathered =
        place.size() > 1 || (id == arrayId && state.isPending() && record.is("Restarts", "0"));
    return (gathered ? place : place.single(place.task()))
        .withThrottle(Ints.saturatedCast(record.number("ArrayTaskThrottle", place.throttle())));
  }

  /** A job that is over keeps its old lines, even for nodes that it has left. */
  private ImmutableList<ShownJob.Share> shares() {
    List<String> nodes = record.all("Nodes");
    List<String> cpuIds = record.all("CPU_IDs");
    List<String> memory = record.all("Mem");
    List<String> gres = record.all("GRES");
    ImmutableMap.Builder<String, ShownJob.Share> detailed = ImmutableMap.builder();
    for (int line = 0; line < nodes.size(); line++) {
      Long mebibytes = line < memory.size() ? Longs.tryParse(memory.get(line)) : null;
      if (mebibytes == null || line >= cpuIds.size() || line >= gres.size()) {
        throw record.bad("Nodes", "followed by CPU_IDs, Mem and GRES");
      }
      try {
        // A long list of CPUs is cut short, and then says no more than a missing one.
        String ids = cpuIds.get(line).contains(CUT) ? "" : cpuIds.get(line);
        for (String node : HostList.expand(nodes.get(line))) {
          detailed.put(
              node,
              new ShownJob.Share(
                  node, Ranges.parse(ids), OptionalLong.of(mebibytes), gres.get(line)));
        }
      } catch (InputException malformed) {
        throw malformed.at(record.locationOf("Nodes"));
      }
    }
    Map<String, ShownJob.Share> byNode = detailed.buildKeepingLast();
    return record.hosts("NodeList").stream()
        .distinct()
        .map(
            node ->
                byNode.getOrDefault(
                    node,
                    new ShownJob.Share(node, ImmutableIntArray.of(), OptionalLong.empty(), "")))
        .collect(toImmutableList());
  }

  /** What a job that is over asked for no longer matters. */
  private void lose(String text) {
    if (!state.isOver()) {
      site.losses().add("job", id, record.location(), text);
    }
  }
}
