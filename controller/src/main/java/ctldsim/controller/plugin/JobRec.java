package ctldsim.controller.plugin;

import static ctldsim.controller.plugin.ScriptRecord.bitIf;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.format.Amounts;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.FilePattern;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Sluid;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.plugin.LuaConstants;
import org.jspecify.annotations.Nullable;

/** A script's {@code job_rec}, which is also an entry of {@code slurm.jobs}. */
final class JobRec {
  /** In the order of their numbers. */
  private static final ImmutableList<String> STATES =
      ImmutableList.of(
          "PENDING",
          "RUNNING",
          "SUSPENDED",
          "COMPLETED",
          "CANCELLED",
          "FAILED",
          "TIMEOUT",
          "NODE_FAIL",
          "PREEMPTED",
          "BOOT_FAIL",
          "DEADLINE",
          "OUT_OF_MEMORY");

  /** The numbers of the TRES that every cluster has. The database numbers the others. */
  private static final ImmutableMap<String, Integer> TRES_IDS =
      ImmutableMap.of("cpu", 1, "mem", 2, "node", 4, "billing", 5);

  private final ScriptRecord record = new ScriptRecord();
  private final JobView job;
  private final JobStatus status;
  private final JobRequest request;
  private final Submission submission;

  private JobRec(JobView job) {
    this.job = job;
    this.status = job.status();
    this.request = job.request();
    this.submission = request.submission();
  }

  static ScriptRecord of(JobView job, ClockStart clock) {
    JobRec fields = new JobRec(job);
    fields.addIdentity();
    fields.addProgress(clock);
    fields.addSize();
    fields.addTres();
    fields.addOptions();
    return fields.record;
  }

  private void addIdentity() {
    ArrayPlace array = status.array();
    HetPlace het = status.het();
    record
        .with("job_id", job.id())
        .with("sluid", job.sluid().toString())
        .with("original_sluid", Sluid.of(status.toBuilder().restarts(0).build()).toString())
        .with("name", request.name())
        .with("user_id", request.user().uid())
        .with("group_id", request.group().uid())
        .with("account", request.account())
        .with("qos", request.qos())
        .with("partition", String.join(",", job.partitions()))
        .with("alloc_node", SubmittedFields.SUBMIT_HOST)
        .with("array_job_id", array == null ? 0 : array.arrayId())
        .with(
            "array_task_id", array == null || array.gathered() ? LuaConstants.NO_VAL : array.task())
        .with("array_task_cnt", array != null && array.gathered() ? array.tasks().length() : null)
        .with("het_job_id pack_job_id", het == null ? 0 : het.leaderId())
        .with("het_job_id_set pack_job_id_set", het == null ? null : het.idSet())
        .with("het_job_offset pack_job_offset", het == null ? 0 : het.offset());
  }

  private void addProgress(ClockStart clock) {
    boolean hasSwitches = request.resources().topology().switches() > 0;
    long end = job.times().end();
    record
        .with("job_state", state())
        .with("priority", job.priority())
        .with("direct_set_prio", bitIf(request.priority().isPresent(), 0))
        .with("nice", LuaConstants.NICE_OFFSET + request.nice())
        .with("submit_time", clock.unixTime(status.submitTime()))
        .with("start_time", clock.unixTime(job.times().start()))
        .with(
            "end_time",
            clock.unixTime(
                Math.min(end, job.times().start() + JobStatus.plannedLength(job.times().limit()))))
        .with(
            "time_limit",
            status.timeLimit().isEmpty()
                ? LuaConstants.NO_VAL
                : ScriptRecord.minutes(status.timeLimit().getAsLong()))
        .with("time_min", ScriptRecord.minutes(request.timeMin().orElse(0)))
        .with("exit_code", waitStatus(status.exit()))
        .with("derived_ec", waitStatus(status.derivedExit()))
        .with("restart_cnt", status.restarts())
        .with("curr_dependency", job.dependency())
        .with("orig_dependency", originalDependency())
        .with("nodes", HostList.compressSorted(status.nodes()))
        .with("batch_host", status.batchHost().orElse(null))
        .with("best_switch", hasSwitches ? ScriptRecord.NOT_MODELLED : 1)
        .with("wait4switch_start", hasSwitches ? ScriptRecord.NOT_MODELLED : 0)
        .with("resizing site_factor spank_job_env_size", 0);
  }

  /** Slurm keeps it as it was first shown, with each term unfulfilled. */
  private @Nullable Object originalDependency() {
    String typed = request.dependency();
    String shown = job.dependency();
    if (typed == null) {
      return null;
    }
    return shown != null && shown.replace("(unfulfilled)", "").equals(typed)
        ? shown
        : ScriptRecord.NOT_MODELLED;
  }

  private long state() {
    JobState shown = status.shownState();
    return STATES.indexOf((STATES.contains(shown.name()) ? shown : status.state()).name())
        | bitIf(shown == JobState.REQUEUE_HOLD, 11)
        | bitIf(shown == JobState.SPECIAL_EXIT, 12)
        | bitIf(status.configuring(), 14)
        | bitIf(status.completing(), 15)
        | bitIf(status.stoppedBySignal(), 16)
        | bitIf(shown == JobState.RESV_DEL_HOLD, 21)
        | bitIf(shown == JobState.EXPEDITING, 24);
  }

  private static int waitStatus(ExitStatus exit) {
    return (exit.code() << Byte.SIZE) | exit.signal();
  }

  private void addSize() {
    ResourceRequest asked = request.resources();
    record
        .with("min_nodes", status.requested().nodes())
        .with("max_nodes", asked.maxNodes())
        .with("min_cpus", status.requested().cpus())
        .with("max_cpus", asked.maxCpus() > 0 ? asked.maxCpus() : LuaConstants.NO_VAL)
        .with("pn_min_cpus", job.size().minCpusPerNode())
        .with("pn_min_memory", ScriptRecord.memoryBits(job.memory()))
        .withMemory("min", job.memory())
        .with("total_cpus", status.allocatedTres().map(Tres::cpus).orElse(0L))
        .with("total_nodes", status.nodes().size())
        .with("segment_size", asked.topology().segment())
        .with("req_switch", asked.topology().switches())
        .with("wait4switch", asked.topology().switchWait())
        .with("features", asked.constraint())
        .with("licenses", request.licenses())
        .with("resv_name", request.reservation());
  }

  private void addTres() {
    SubmittedFields.TRES_LINES.forEach(
        (field, line) -> record.with(field.label(), submission.tres().get(line)));
    boolean usesGres = status.allocation() != null && !request.resources().gres().isEmpty();
    record
        .with("gres", record.get(DescField.TRES_PER_NODE.label()))
        .with("gres_used", usesGres ? ScriptRecord.NOT_MODELLED : null)
        .with("gres_req tres_fmt_req_str", named(status.requested()))
        .with("tres_req_str", numbered(status.requested(), ""));
    status
        .allocatedTres()
        .ifPresent(
            tres ->
                record
                    .with("tres_fmt_alloc_str", named(tres))
                    .with(
                        "tres_alloc_str",
                        numbered(tres, "3=" + Long.toUnsignedString(LuaConstants.NO_VAL64) + ",")));
  }

  private static String named(Tres tres) {
    return tres.byName().entrySet().stream()
        .map(
            each ->
                each.getKey()
                    + "="
                    + (each.getKey().equals("mem")
                        ? Amounts.memory(each.getValue())
                        : each.getValue()))
        .collect(joining(","));
  }

  /** The {@code energy} stands before the count of nodes. */
  private static Object numbered(Tres tres, String energy) {
    if (!tres.others().isEmpty()) {
      return ScriptRecord.NOT_MODELLED;
    }
    return tres.byName().entrySet().stream()
        .map(
            each ->
                (each.getKey().equals("node") ? energy : "")
                    + TRES_IDS.get(each.getKey())
                    + "="
                    + each.getValue())
        .collect(joining(","));
  }

  private void addOptions() {
    StoredFields.TEXTS.forEach(
        (field, option) -> record.with(field.label(), submission.text(option)));
    StoredFields.NUMBERS.forEach(
        (field, option) -> record.with(field.label(), submission.number(option)));
    record
        .with("comment", submission.comment())
        .with("work_dir", submission.workDir())
        .with("argv", SubmittedFields.arguments(request))
        .with("std_err", SubmittedFields.path(request, submission.stderr()))
        .with("std_in", SubmittedFields.input(request));
    if (request.work() instanceof BatchWork.Script script) {
      record
          .with("script", script.text())
          .with("std_out", FilePattern.batchOutput(status))
          .with("std_out", SubmittedFields.path(request, submission.stdout()));
    }
  }
}
