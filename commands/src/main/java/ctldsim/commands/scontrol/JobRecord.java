package ctldsim.commands.scontrol;

import static ctldsim.commands.show.NullText.orNull;
import static java.util.Objects.requireNonNullElse;

import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobFiles;
import ctldsim.commands.show.ListingStyle;
import ctldsim.commands.show.TresText;
import ctldsim.commands.stored.CpuFrequency;
import ctldsim.commands.stored.MailEvent;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.CoreSpec;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobSize;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.job.TopologyRequest;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The lines of {@code scontrol show job}. */
final class JobRecord {
  private final ListingStyle style;
  private final JobView job;
  private final JobStatus status;
  private final JobRequest request;
  private final Submission submission;
  private final ResourceRequest resources;
  private final List<String> lines = new ArrayList<>();

  JobRecord(JobView job, ListingStyle style) {
    this.style = style;
    this.job = job;
    this.status = job.status();
    this.request = status.request();
    this.submission = request.submission();
    this.resources = request.resources();
  }

  List<String> lines(boolean details, boolean oneLine) {
    addIdentity(details);
    addState(details);
    lines.addAll(JobTimeLines.of(job, style));
    addPlace();
    addSize();
    if (job.resources() != null) {
      lines.addAll(JobShares.lines(job.resources(), oneLine ? "" : "  "));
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
                + ArrayText.tasks(array, style.longestIndices())
                + (array.throttle() == 0 ? "" : " ArrayTaskThrottle=" + array.throttle());
    HetPlace het = status.het();
    String inHetJob =
        het == null ? "" : " HetJobId=" + het.leaderId() + " HetJobOffset=" + het.offset();
    lines.add("JobId=" + status.id() + inArray + inHetJob + " JobName=" + request.name());
    if (details) {
      lines.add("SLUID=" + job.sluid());
    }
    if (het != null) {
      lines.add("HetJobIdSet=" + het.idSet());
    }
    lines.add(
        "UserId="
            + named(request.user())
            + " GroupId="
            + named(request.group())
            + " MCS_label="
            + requireNonNullElse(submission.text(StoredOption.MCS_LABEL), "N/A"));
    lines.add(
        "Priority="
            + job.priority()
            + " Nice="
            + request.nice()
            + " Account="
            + orNull(request.account())
            + " QOS="
            + orNull(job.qos()));
  }

  private static String named(User user) {
    return user.name() + "(" + user.uid() + ")";
  }

  private void addState(boolean details) {
    lines.add(
        "JobState="
            + status.shownState()
            + " Reason="
            + job.reason().text().replace(' ', '_')
            + (status.failedNode() == null ? "" : " FailedNode=" + status.failedNode())
            + " Dependency="
            + orNull(job.dependency()));
    lines.add(
        "Requeue="
            + (job.requeue() ? 1 : 0)
            + " Restarts="
            + status.restarts()
            + " BatchFlag="
            + (request.isBatch() ? 1 + status.launchFailures() : 0)
            + " Reboot="
            + submission.number(StoredOption.REBOOT)
            + " ExitCode="
            + status.exit());
    if (details) {
      lines.add("DerivedExitCode=" + status.derivedExit());
    }
  }

  private void addPlace() {
    lines.add("Partition=" + String.join(",", job.partitions()) + " AllocNode:Sid=localhost:0");
    lines.add(
        "ReqNodeList="
            + orNull(HostList.compress(resources.requiredNodes()))
            + " ExcNodeList="
            + orNull(HostList.compress(resources.excludedNodes())));
    String planned =
        job.plannedNodes().isEmpty()
            ? ""
            : " SchedNodeList=" + HostList.compressSorted(job.plannedNodes());
    lines.add("NodeList=" + HostList.compressSorted(job.nodes()) + planned);
    status.batchHost().ifPresent(host -> lines.add("BatchHost=" + host));
  }

  private void addSize() {
    JobSize size = job.size();
    lines.add(
        "NumNodes="
            + (status.isPending() && size.maxNodes() > 0
                ? Math.min(size.nodes(), size.maxNodes()) + "-" + size.maxNodes()
                : size.nodes())
            + " NumCPUs="
            + size.cpus()
            + (size.maxCpus() > 0 ? "-" + size.maxCpus() : "")
            + " NumTasks="
            + (size.tasks().isPresent() ? Long.toString(size.tasks().getAsLong()) : "N/A")
            + " CPUs/Task="
            + size.cpusPerTask()
            + " ReqB:S:C:T=0:0:"
            + orAny(resources.coresPerSocket())
            + ":"
            + orAny(resources.threadsPerCore()));

    lines.add("ReqTRES=" + TresText.of(status.requested()));
    lines.add("AllocTRES=" + status.allocatedTres().map(TresText::of).orElse("(null)"));
    lines.add(
        "Socks/Node="
            + orAny(resources.socketsPerNode())
            + " NtasksPerN:B:S:C="
            + resources.tasksPerNode()
            + ":0:*:"
            + orAny(size.tasksPerCore())
            + coreSpec(resources.coreSpec()));
  }

  private static String coreSpec(@Nullable CoreSpec spec) {
    return spec == null
        ? " CoreSpec=*"
        : (spec.ofThreads() ? " ThreadSpec=" : " CoreSpec=") + spec.count();
  }

  private static String orAny(int count) {
    return count == 0 ? "*" : Integer.toString(count);
  }

  private void addNeeds() {
    MemorySpec memory = job.memory();
    String per =
        switch (memory.per()) {
          case NODE -> "Node";
          case CPU -> "CPU";
          case GPU -> "TRES";
        };
    lines.add(
        "MinCPUsNode="
            + job.size().minCpusPerNode()
            + " MinMemory"
            + per
            + "="
            + Amounts.memory(memory.mebibytes())
            + " MinTmpDiskNode="
            + Amounts.memory(resources.tmpDisk()));
    lines.add(
        "Features="
            + orNull(job.features())
            + " DelayBoot="
            + SlurmTime.padded(submission.number(StoredOption.DELAY_BOOT)));
    addIfSet("Prefer", status.isPending() ? resources.prefer() : null);
    addIfSet("Reservation", request.reservation());
    lines.add(
        "OverSubscribe="
            + job.overSubscribe()
            + " Exclusive="
            + job.exclusive()
            + " Contiguous="
            + (resources.contiguous() ? 1 : 0)
            + " Licenses="
            + orNull(request.licenses())
            + " LicensesAlloc="
            + orNull(job.licenses())
            + " Network="
            + orNull(submission.text(StoredOption.NETWORK)));
  }

  private void addFiles() {

    lines.add("Command=" + orNull(submission.command()));
    lines.add("SubmitLine=" + orNull(submission.submitLine()));
    lines.add("WorkDir=" + submission.workDir());
    addIfSet("AdminComment", submission.text(StoredOption.ADMIN_COMMENT));
    addIfSet("Comment", submission.comment());
    addIfSet("Extra", submission.text(StoredOption.EXTRA));
    if (request.isBatch()) {
      lines.add("StdErr=" + JobFiles.errors(status, /* expanded= */ true));
      lines.add("StdIn=" + JobFiles.input(status, /* expanded= */ true));
      lines.add("StdOut=" + JobFiles.output(status, /* expanded= */ true));
    }
  }

  private void addOptionalRequests() {
    addTopology(resources.topology());
    CpuFrequency.of(submission).line().ifPresent(lines::add);
    addFlags();
    addIfSet("ExpeditedRequeue", submission.text(StoredOption.EXPEDITED_REQUEUE));
    addIfSet("OOMKillStep", submission.text(StoredOption.OOM_KILL_STEP));
    job.tresRequests().forEach(this::addIfSet);
    String events = submission.text(StoredOption.MAIL_TYPE);
    if (events != null) {
      lines.add("MailUser=" + MailEvent.recipient(request) + " MailType=" + events);
    }
    addIfSet("NtasksPerTRES", submission.text(StoredOption.TASKS_PER_GPU));
    containerLine(submission).ifPresent(lines::add);
  }

  private void addTopology(TopologyRequest asked) {
    if (asked.segment() > 0) {
      lines.add(
          "SegmentSize="
              + asked.segment()
              + (asked.spreadSegments() ? " SpreadSegments=Yes" : "")
              + (asked.consolidateSegments() ? " ConsolidateSegments=Yes" : ""));
    }
    if (asked.switches() > 0) {
      lines.add("Switches=" + asked.switches() + "@" + SlurmTime.padded(asked.switchWait()));
    }
  }

  /** Steps have this line too. */
  static Optional<String> containerLine(Submission submission) {
    String bundle = submission.text(StoredOption.CONTAINER);
    String id = submission.text(StoredOption.CONTAINER_ID);
    return bundle == null && id == null
        ? Optional.empty()
        : Optional.of(
            "ContainerType="
                + orNull(submission.text(StoredOption.CONTAINER_TYPE))
                + " Container="
                + orNull(bundle)
                + " ContainerID="
                + orNull(id));
  }

  private void addFlags() {
    List<String> flags = new ArrayList<>();
    if (resources.enforceBinding()) {
      flags.add("GresEnforceBind=Yes");
    } else if (submission.text(StoredOption.DISABLE_BINDING) != null) {
      flags.add("GresEnforceBind=No");
    }
    if (submission.text(StoredOption.ONE_TASK_PER_SHARING) != null) {
      flags.add("GresOneTaskPerSharing=" + submission.text(StoredOption.ONE_TASK_PER_SHARING));
    }
    if (request.killOnInvalidDependency() != null) {
      flags.add("KillOnInvalidDependent=" + (request.killOnInvalidDependency() ? "Yes" : "No"));
    }
    if (resources.spread()) {
      flags.add("SpreadJob=Yes");
    }
    if (!flags.isEmpty()) {
      lines.add(String.join(" ", flags));
    }
  }

  private void addIfSet(String key, @Nullable String value) {
    if (value != null) {
      lines.add(key + "=" + value);
    }
  }
}
