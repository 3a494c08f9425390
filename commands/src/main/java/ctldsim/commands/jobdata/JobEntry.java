package ctldsim.commands.jobdata;

import com.google.common.collect.Lists;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.show.ArrayText;
import ctldsim.commands.show.JobFiles;
import ctldsim.commands.show.TresText;
import ctldsim.commands.stored.CpuFrequency;
import ctldsim.commands.stored.MailEvent;
import ctldsim.commands.stored.ProfileKinds;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.CoreSpec;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobResources;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;

/** One job's record, with every key of data_parser v0.0.45 in Slurm's order. */
final class JobEntry {
  /**
   * What Slurm adds to the start of a waiting job that has no limit: 2^32 seconds less a minute.
   */
  private static final long ENDLESS_WAITING = 4_294_967_236L;

  /** What Slurm reports of a job that reserves no threads for the system. */
  private static final int NO_THREAD_SPEC = 32_766;

  private final SlurmConf conf;
  private final JobView job;
  private final JobStatus status;
  private final JobRequest request;
  private final Submission submission;
  private final ResourceRequest asked;
  private final DataMap map = new DataMap();

  JobEntry(SlurmConf conf, JobView job) {
    this.conf = conf;
    this.job = job;
    this.status = job.status();
    this.request = job.request();
    this.submission = request.submission();
    this.asked = request.resources();
  }

  /** The keys are roughly alphabetical, so each part is named after its first and its last. */
  DataMap toMap() {
    accountToFlags();
    burstBufferToCron();
    deadlineToJobState();
    lastEvaluationToTasks();
    partitionToRequeue();
    resizeTimeToReason();
    standardInputToEnd();
    return map;
  }

  private void accountToFlags() {
    ArrayPlace array = status.array();
    boolean gathered = array != null && array.gathered();
    map.put("account", request.account())
        .moment("accrue_time", job.times().accrue())
        .put("admin_comment", submission.text(StoredOption.ADMIN_COMMENT))
        .put("allocating_node", "localhost")
        .number("array_job_id", array == null ? 0 : array.arrayId())
        .number(
            "array_task_id",
            array == null || gathered ? OptionalLong.empty() : OptionalLong.of(array.task()))
        .number("array_max_tasks", array == null ? 0 : array.throttle())
        .put("array_task_string", array != null && gathered ? ArrayText.allTasks(array) : "")
        .put("association_id", 0)
        .blank("batch_features")
        .put("batch_flag", request.isBatch())
        .put("batch_host", status.batchHost().orElse(""))
        .put("flags", JobFlags.flags(job));
  }

  private void burstBufferToCron() {
    CpuFrequency frequency = CpuFrequency.of(submission);
    boolean billed = status.allocation() != null || status.restarts() > 0;
    map.blank("burst_buffer", "burst_buffer_state")
        .put("cluster", conf.clusterName())
        .blank("cluster_features")
        .put("command", submission.command())
        .put("comment", submission.comment())
        .put("container", submission.text(StoredOption.CONTAINER))
        .put("container_id", submission.text(StoredOption.CONTAINER_ID))
        .put("container_type", submission.text(StoredOption.CONTAINER_TYPE))
        .put("contiguous", asked.contiguous())
        .put("core_spec", specialized(asked, /* threads= */ false))
        .put(
            "thread_spec",
            asked.coreSpec() == null ? NO_THREAD_SPEC : specialized(asked, /* threads= */ true))
        .number("cores_per_socket", ifGiven(asked.coresPerSocket()))
        .fraction(
            "billable_tres",
            billed ? OptionalDouble.of((double) status.tres().billing()) : OptionalDouble.empty())
        .number("cpus_per_task", job.size().cpusPerTask())
        .number("cpu_frequency_minimum", CpuFrequency.number(frequency.min()))
        .number("cpu_frequency_maximum", CpuFrequency.number(frequency.max()))
        .number("cpu_frequency_governor", CpuFrequency.number(frequency.governor()))
        .put("cpus_per_tres", job.tresRequests().get("CpusPerTres"))
        .blank("cron");
  }

  private void deadlineToJobState() {
    Optional<HetPlace> het = Optional.ofNullable(status.het());
    JobResources resources = job.resources();
    map.moment("deadline", request.deadline())
        .number("delay_boot", submission.number(StoredOption.DELAY_BOOT))
        .put("dependency", job.dependency())
        .exit("derived_exit_code", status.derivedExit())
        .moment("eligible_time", job.times().eligible())
        .moment("end_time", end())
        .put("excluded_nodes", HostList.compress(asked.excludedNodes()))
        .exit("exit_code", status.exit())
        .put("extra", submission.text(StoredOption.EXTRA))
        .put("failed_node", status.failedNode())
        .put("features", job.features())
        .blank("federation_origin", "federation_siblings_active", "federation_siblings_viable")
        .put("gres_detail", resources == null ? List.of() : ResourcesEntry.gresDetail(resources))
        .put("group_id", request.group().uid())
        .put("group_name", request.group().name())
        .number("het_job_id", het.map(HetPlace::leaderId).orElse(0L))
        .put("het_job_id_set", het.map(HetPlace::idSet).orElse(""))
        .number("het_job_offset", het.map(HetPlace::offset).orElse(0))
        .put("job_id", job.id())
        .put("job_resources", resources == null ? null : ResourcesEntry.of(job, resources))
        .words("job_size_str")
        .put("job_state", JobFlags.state(status));
  }

  /** Where the text says NONE or Unknown, the record has the number that Slurm plans with. */
  private long end() {
    if (job.times().end() < Clock.NEVER) {
      return job.times().end();
    }
    return job.times().start()
        + (status.isPending() ? ENDLESS_WAITING : JobStatus.plannedLength(SlurmTime.INFINITE));
  }

  private void lastEvaluationToTasks() {
    map.moment("last_sched_evaluation", job.times().lastConsidered())
        .put("licenses", request.licenses())
        .put("licenses_allocated", job.licenses())
        .put("mail_type", MailEvent.dataNames(submission))
        .put("mail_user", MailEvent.recipient(request))
        .number("max_cpus", 0)
        .number("max_nodes", job.size().maxNodes())
        .put("mcs_label", submission.text(StoredOption.MCS_LABEL))
        .put("memory_per_tres", job.tresRequests().get("MemPerTres"))
        .put("memory_update_delay", 0)
        .put("memory_update_margin", 0)
        .put("name", request.name())
        .put("network", submission.text(StoredOption.NETWORK))
        .put("nodes", HostList.compressSorted(status.nodes()))
        .put("nice", request.nice())
        .number("tasks_per_core", ifGiven(asked.tasksPerCore()).orElse(SlurmTime.INFINITE))
        .number("tasks_per_tres", submission.number(StoredOption.TASKS_PER_GPU))
        .number("tasks_per_node", asked.tasksPerNode())
        .infinite("tasks_per_socket")
        .number("tasks_per_board", 0)
        .number("cpus", job.size().cpus())
        .number("node_count", job.size().nodes())
        .number("tasks", job.size().tasks());
  }

  private void partitionToRequeue() {
    OptionalLong memory = OptionalLong.of(job.memory().mebibytes());
    boolean perCpu = job.memory().per() == MemorySpec.Per.CPU;
    map.put("partition", String.join(",", job.partitions()))
        .put("prefer", asked.prefer())
        .number("memory_per_cpu", perCpu ? memory : OptionalLong.empty())
        .number("memory_per_node", perCpu ? OptionalLong.empty() : memory)
        .number("minimum_cpus_per_node", job.size().minCpusPerNode())
        .number("minimum_tmp_disk_per_node", asked.tmpDisk())
        .moment("preempt_time", status.preemptTime())
        .moment("preemptable_time", job.times().preemptable().orElse(Clock.UNSET))
        .number("pre_sus_time", status.suspension().ranBefore())
        .put("hold", status.hold() != Hold.NONE || status.isHeldBySuspension())
        .number("priority", job.priority())
        .put("priority_by_partition", Lists.transform(job.priorityByPartition(), JobEntry::rank))
        .put("profile", ProfileKinds.dataNames(submission))
        .put("qos", job.qos())
        .put("reboot", request.reboots())
        .put("required_nodes", HostList.compress(asked.requiredNodes()))
        .put("required_switches", asked.topology().switches())
        .put("requeue", job.requeue());
  }

  private static DataMap rank(JobView.Rank rank) {
    return new DataMap().put("partition", rank.partition()).put("priority", rank.priority());
  }

  private void resizeTimeToReason() {
    String reason = JobFlags.reasonWord(job);
    map.moment("resize_time", status.resizeTime())
        .put("restart_cnt", status.restarts())
        .put("resv_name", request.reservation())
        .put("scheduled_nodes", HostList.compressSorted(job.plannedNodes()))
        .put("segment_size", asked.topology().segment())
        .blank("selinux_context")
        .words("shared")
        .put(
            "step_id",
            new DataMap()
                .put("sluid", job.sluid().toString())
                .number("job_id", job.id())
                .unset("step_het_component")
                .put("step_id", "entire"))
        .put("sockets_per_board", 0)
        .number("sockets_per_node", ifGiven(asked.socketsPerNode()))
        .moment("start_time", job.times().start())
        .put("state_description", reason.equals(job.reason().text()) ? "" : job.reason().text())
        .put("state_reason", reason);
  }

  private void standardInputToEnd() {

    Map<String, String> tres = job.tresRequests();
    map.put("standard_input", JobFiles.input(status, /* expanded= */ false))
        .put("standard_output", JobFiles.output(status, /* expanded= */ false))
        .put("standard_error", JobFiles.errors(status, /* expanded= */ false))
        .put("stdin_expanded", JobFiles.input(status, /* expanded= */ true))
        .put("stdout_expanded", JobFiles.output(status, /* expanded= */ true))
        .put("stderr_expanded", JobFiles.errors(status, /* expanded= */ true))
        .moment("submit_time", status.submitTime())
        .put("submit_line", submission.submitLine())
        .moment("suspend_time", status.suspension().since())
        .blank("system_comment")
        .minutes("time_limit", job.times().limit())
        .minutes("time_minimum", request.timeMin().orElse(0))
        .number("threads_per_core", ifGiven(asked.threadsPerCore()))
        .put("tres_bind", tres.get("TresBind"))
        .put("tres_freq", tres.get("TresFreq"))
        .put("tres_per_job", tres.get("TresPerJob"))
        .put("tres_per_node", tres.get("TresPerNode"))
        .put("tres_per_socket", tres.get("TresPerSocket"))
        .put("tres_per_task", tres.get("TresPerTask"))
        .put("tres_req_str", TresText.of(status.requested()))
        .put("tres_alloc_str", status.allocatedTres().map(TresText::of).orElse(""))
        .put("user_id", request.user().uid())
        .put("user_name", request.user().name())
        .put("maximum_switch_wait_time", asked.topology().switchWait())
        .put("wckey", submission.text(StoredOption.WCKEY))
        .put("current_working_directory", submission.workDir());
  }

  /** A request has 0 for a count that was not given. */
  static OptionalLong ifGiven(int count) {
    return count == 0 ? OptionalLong.empty() : OptionalLong.of(count);
  }

  private static int specialized(ResourceRequest asked, boolean threads) {
    CoreSpec spec = asked.coreSpec();
    return spec != null && spec.ofThreads() == threads ? spec.count() : 0;
  }
}
