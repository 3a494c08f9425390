package ctldsim.commands.scontrol;

import static ctldsim.commands.show.JobText.orNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Strings;
import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobFiles;
import ctldsim.commands.show.JobText;
import ctldsim.commands.show.TresText;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.format.Amounts;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Submission;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The lines of {@code scontrol show job}. */
final class JobRecord {
  private final Controller controller;
  private final Context context;
  private final Job job;
  private final JobStatus status;
  private final JobRequest request;
  private final ResourceRequest resources;
  private final List<String> lines = new ArrayList<>();

  JobRecord(Controller controller, Job job, JobStatus status) {
    this.controller = controller;
    this.context = controller.context();
    this.job = job;
    this.status = status;
    this.request = status.request();
    this.resources = request.resources();
  }

  List<String> lines(boolean details, boolean oneLine) {
    addIdentity(details);
    addState(details);
    lines.addAll(JobTimeLines.of(controller, job));
    addPlace();
    addSize();
    if (details && status.allocation() != null) {
      lines.addAll(JobShares.lines(controller, job, oneLine ? "" : "  "));
    }
    addNeeds();
    addFiles();
    addOptionalRequests();
    return lines;
  }

  private void addIdentity(boolean details) {
    ArrayPlace array = status.array();
    String inArray =
        array == null
            ? ""
            : " ArrayJobId="
                + array.arrayId()
                + " ArrayTaskId="
                + ArrayText.tasks(array)
                + (array.throttle() == 0 ? "" : " ArrayTaskThrottle=" + array.throttle());
    lines.add("JobId=" + status.id() + inArray + " JobName=" + request.name());
    if (details) {
      lines.add("SLUID=" + uniqueId());
    }
    String user = request.user().name() + "(" + request.user().uid() + ")";
    lines.add("UserId=" + user + " GroupId=" + user + " MCS_label=N/A");
    lines.add(
        "Priority="
            + job.priority()
            + " Nice="
            + request.nice()
            + " Account="
            + orNull(request.account())
            + " QOS="
            + orNull(request.qos()));
  }

  /** Has the form of Slurm's SLUID: an s and 13 digits in base 32, which differ for each run. */
  private String uniqueId() {
    long number = (status.submitTime() << 30) + (status.id() << 6) + status.restarts();
    StringBuilder text = new StringBuilder("s");
    for (int shift = 60; shift >= 0; shift -= 5) {
      text.append("0123456789ABCDEFGHJKMNPQRSTVWXYZ".charAt((int) ((number >>> shift) & 31)));
    }
    return text.toString();
  }

  private void addState(boolean details) {
    lines.add(
        "JobState="
            + status.shownState()
            + " Reason="
            + job.obstacle().reason().text().replace(' ', '_')
            + (status.failedNode() == null ? "" : " FailedNode=" + status.failedNode())
            + " Dependency="
            + controller.dependencies().remaining(job).orElse("(null)"));
    boolean requeue =
        Objects.requireNonNullElse(
            request.requeue(), context.conf().number(ConfKey.JOB_REQUEUE) != 0);
    lines.add(
        "Requeue="
            + (requeue ? 1 : 0)
            + " Restarts="
            + status.restarts()
            + " BatchFlag="
            + (request.isBatch() ? 1 + status.launchFailures() : 0)
            + " Reboot=0 ExitCode="
            + status.exit());
    if (details) {
      lines.add("DerivedExitCode=" + status.derivedExit());
    }
  }

  private void addPlace() {
    lines.add("Partition=" + String.join(",", status.partitions()) + " AllocNode:Sid=localhost:0");
    lines.add(
        "ReqNodeList="
            + orNull(HostList.compress(resources.requiredNodes()))
            + " ExcNodeList="
            + orNull(HostList.compress(resources.excludedNodes())));
    String planned =
        job.plan()
            .filter(plan -> !plan.nodes().isEmpty())
            .map(plan -> " SchedNodeList=" + HostList.compressSorted(plan.nodes()))
            .orElse("");
    lines.add("NodeList=" + JobText.nodeList(status) + planned);
    JobText.batchHost(status).ifPresent(host -> lines.add("BatchHost=" + host));
  }

  private void addSize() {
    Tres tres = JobText.tres(status);
    // A job that was cancelled while pending has no allocation from which to count its tasks.
    boolean tasksKnown = resources.tasks() > 0 || status.isPending() || status.allocation() != null;
    lines.add(
        "NumNodes="
            + nodeCount()
            + " NumCPUs="
            + tres.cpus()
            + " NumTasks="
            + (tasksKnown ? Long.toString(JobText.tasks(status)) : "N/A")
            + " CPUs/Task="
            + Math.max(1, resources.cpusPerTask())
            + " ReqB:S:C:T=0:0:"
            + orAny(resources.coresPerSocket())
            + ":"
            + orAny(resources.threadsPerCore()));
    Allocation allocation = status.allocation();
    lines.add("ReqTRES=" + TresText.of(status.requested()));
    lines.add("AllocTRES=" + (allocation == null ? "(null)" : TresText.of(allocation.tres())));
    lines.add(
        "Socks/Node="
            + orAny(resources.socketsPerNode())
            + " NtasksPerN:B:S:C="
            + resources.tasksPerNode()
            + ":0:*:"
            + orAny(resources.tasksPerCore())
            + " CoreSpec=*");
  }

  /** A range until the job, or a task of its array, has been given nodes. */
  private String nodeCount() {
    long nodes = JobText.nodes(status);
    ArrayPlace array = status.array();
    if (!status.isPending()
        || status.restarts() > 0
        || (array != null && array.tasks().length() < array.size())) {
      return Long.toString(nodes);
    }
    long most = JobText.maxNodes(status);
    return most == 0 && !request.hold() && nodes > 1
        ? Long.toString(nodes)
        : nodes + "-" + Math.max(nodes, most);
  }

  private static String orAny(int count) {
    return count == 0 ? "*" : Integer.toString(count);
  }

  private void addNeeds() {
    OptionalLong perGpu = gpuDefault(PartitionConf::defMemPerGpu);
    MemorySpec memory =
        Objects.requireNonNullElse(
            resources.memory(), new MemorySpec(MemorySpec.Per.NODE, perGpu.orElse(0)));
    String per =
        switch (perGpu.isPresent() ? MemorySpec.Per.GPU : memory.per()) {
          case NODE -> "Node";
          case CPU -> "CPU";
          case GPU -> "TRES";
        };
    lines.add(
        "MinCPUsNode="
            + JobText.minCpusPerNode(status)
            + " MinMemory"
            + per
            + "="
            + Amounts.memory(memory.mebibytes())
            + " MinTmpDiskNode="
            + Amounts.memory(resources.tmpDisk()));
    lines.add("Features=" + orNull(resources.constraint()) + " DelayBoot=00:00:00");
    addIfSet("Prefer", status.isPending() ? resources.prefer() : null);
    addIfSet("Reservation", request.reservation());
    lines.add(
        "OverSubscribe="
            + JobText.overSubscribe(status, context.partitions())
            + " Exclusive="
            + JobText.exclusive(status, context.partitions())
            + " Contiguous="
            + (resources.contiguous() ? 1 : 0)
            + " Licenses="
            + orNull(request.licenses())
            + " LicensesAlloc="
            + orNull(status.allocation() == null ? null : countedLicenses())
            + " Network=(null)");
  }

  private String countedLicenses() {
    return Words.of(Strings.nullToEmpty(request.licenses())).stream()
        .map(license -> license.contains(":") ? license : license + ":1")
        .collect(joining(","));
  }

  private void addFiles() {
    Submission submission = request.submission();
    lines.add("Command=" + orNull(submission.command()));
    lines.add("SubmitLine=" + orNull(submission.submitLine()));
    lines.add("WorkDir=" + submission.workDir());
    addIfSet("Comment", submission.comment());
    if (request.isBatch()) {
      lines.add("StdErr=" + JobFiles.errors(status, /* expanded= */ true));
      lines.add("StdIn=/dev/null");
      lines.add("StdOut=" + JobFiles.output(status, /* expanded= */ true));
    }
  }

  private void addOptionalRequests() {
    List<String> flags = new ArrayList<>();
    if (resources.enforceBinding()) {
      flags.add("GresEnforceBind=Yes");
    }
    if (request.killOnInvalidDependency() != null) {
      flags.add("KillOnInvalidDependent=" + (request.killOnInvalidDependency() ? "Yes" : "No"));
    }
    if (!flags.isEmpty()) {
      lines.add(String.join(" ", flags));
    }
    // Slurm's order of these lines happens to be alphabetical.
    Map<String, String> tres = new TreeMap<>();
    gpuDefault(PartitionConf::defCpuPerGpu)
        .ifPresent(cpus -> tres.put("CpusPerTres", "gpu:" + cpus));
    gpuDefault(PartitionConf::defMemPerGpu)
        .ifPresent(memory -> tres.put("MemPerTres", "gpu:" + memory));
    tres.putAll(request.submission().tres());
    tres.forEach(this::addIfSet);
  }

  /** A default of its first partition, which shows only for a job that asks for GPUs. */
  private OptionalLong gpuDefault(Function<PartitionConf, OptionalLong> setting) {
    List<Partition> partitions = context.partitions().named(status.partitions());
    boolean asksForGpus =
        resources.gres().stream().anyMatch(gres -> gres.name().equals(GresSpec.GPU));
    return asksForGpus && !partitions.isEmpty()
        ? setting.apply(partitions.get(0).conf())
        : OptionalLong.empty();
  }

  private void addIfSet(String key, @Nullable String value) {
    if (value != null) {
      lines.add(key + "=" + value);
    }
  }
}
