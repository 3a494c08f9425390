package ctldsim.commands.sacct;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.report.TresData;
import ctldsim.commands.show.JobFiles;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.RunView;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Sluid;
import ctldsim.protocol.job.StoredOption;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** A run as {@code sacct --json} gives it. */
record RunData(Query query, ClusterView cluster) {
  /** The eligible time of an array's tasks that wait for its limit. */
  private static final long NEVER_ELIGIBLE = 0xffff_ffffL;

  /** The energy of a job whose nodes measure none. */
  private static final long UNMEASURED = -2;

  DataMap of(RunView run) {
    RecordRow row = new RecordRow(query, run, run.status(), null);
    DataMap data = new DataMap();
    putFromAccountToTime(data, row);
    putFromExclusiveToRequired(data, row);
    putFromKillerToEnd(data, row);
    return data;
  }

  private void putFromAccountToTime(DataMap data, RecordRow row) {
    RunView run = row.run();
    data.put("account", row.request().account())
        .put(
            "comment",
            new DataMap()
                .put("administrator", RecordText.stored(row, StoredOption.ADMIN_COMMENT))
                .put("job", RecordText.comment(row))
                .blank("system"))
        .put("allocation_nodes", row.given().nodes())
        .put("array", array(row.job().array()))
        .put(
            "association",
            new DataMap()
                .blank("account")
                .put("cluster", cluster.name())
                .blank("partition", "user")
                .put("id", run.associationId()))
        .blank("block")
        .put("cluster", cluster.name())
        .put("constraints", row.request().resources().constraint())
        .put("container", RecordText.stored(row, StoredOption.CONTAINER))
        .put("sluid", Sluid.ofRecord(row.job()).toString())
        .exit("derived_exit_code", run.derivedExit())
        .put("time", times(row));
  }

  private static void putFromExclusiveToRequired(DataMap data, RecordRow row) {
    RunView run = row.run();
    JobStatus job = row.job();
    data.put("exclusive", RecordText.exclusive(job))
        .exit("exit_code", run.exit())
        .put("extra", RecordText.extra(row))
        .put("failed_node", run.failedNode())
        .put("flags", flags(job.allocation()))
        .put("group", row.request().group().name())
        .put("het", het(job.het()))
        .put("job_id", job.id())
        .put("name", row.request().name())
        .put("licenses", row.request().licenses())
        .put("mcs", new DataMap().put("label", RecordText.stored(row, StoredOption.MCS_LABEL)))
        .put("nodes", RecordText.nodes(row))
        .put("oversubscribe", RecordText.overSubscribe(row))
        .put("partition", String.join(",", job.partitions()))
        .put("hold", run.priority() == 0)
        .number("priority", run.priority())
        .put("qos", run.qos())
        .put("qosreq", RecordText.askedQos(row))
        .put("required", required(row));
  }

  private void putFromKillerToEnd(DataMap data, RecordRow row) {
    RunView run = row.run();
    JobStatus job = row.job();
    JobRequest request = row.request();
    String input = RecordText.input(row);
    data.put("kill_request_user", Optional.ofNullable(job.cancelledBy()).map(User::name).orElse(""))
        .put("restart_cnt", job.restarts())
        .put(
            "reservation",
            new DataMap()
                .put("id", 0)
                .put("name", RecordText.reservation(row))
                .put("requested", request.reservation()))
        .blank("script")
        .put("segment_size", request.resources().topology().segment())
        .put("original_sluid", Sluid.of(job).toString())
        .put("stdin_expanded", input)
        .put("stdout_expanded", JobFiles.output(job, /* expanded= */ true))
        .put("stderr_expanded", JobFiles.errors(job, /* expanded= */ true))
        .put("stdout", JobFiles.output(job, /* expanded= */ false))
        .put("stderr", JobFiles.errors(job, /* expanded= */ false))
        .put("stdin", input)
        .put(
            "state", new DataMap().words("current", run.state()).put("reason", run.reason().text()))
        .put("steps", steps(run))
        .put("submit_line", request.submission().submitLine())
        .put(
            "tres",
            new DataMap()
                .put("allocated", allocated(row))
                .put("requested", TresData.of(row.requested().byName(), cluster)))
        .blank("used_gres")
        .put("user", request.user().name())
        .put(
            "wckey",
            new DataMap().put("wckey", RecordText.stored(row, StoredOption.WCKEY)).words("flags"))
        .put("working_directory", request.submission().workDir());
  }

  private List<DataMap> steps(RunView run) {
    return query.options().withSteps
        ? Lists.transform(
            run.steps(),
            step ->
                new RecordedStepData(new RecordRow(query, run, run.status(), step), step, cluster)
                    .data())
        : ImmutableList.of();
  }

  /** The tasks that share a record are given as a mask in hexadecimal, with task 0 lowest. */
  private static DataMap array(@Nullable ArrayPlace array) {
    Optional<ArrayPlace> place = Optional.ofNullable(array);
    Optional<ArrayPlace> waiting = place.filter(ArrayPlace::gathered);
    DataMap running =
        new DataMap().put("tasks", (long) waiting.map(ArrayPlace::throttle).orElse(0));
    return new DataMap()
        .put("job_id", (long) place.map(ArrayPlace::arrayId).orElse(0L))
        .put("limits", new DataMap().put("max", new DataMap().put("running", running)))
        .number(
            "task_id",
            array == null || array.gathered()
                ? OptionalLong.empty()
                : OptionalLong.of(array.task()))
        .put("task", waiting.map(RunData::mask).orElse(""));
  }

  private static String mask(ArrayPlace array) {
    int[] digits = new int[array.last() / 4 + 1];
    array.tasks().forEach(task -> digits[digits.length - 1 - task / 4] |= 1 << (task % 4));
    return IntStream.of(digits)
        .mapToObj(digit -> Ascii.toUpperCase(Integer.toHexString(digit)))
        .collect(joining("", "0x", ""));
  }

  private static DataMap times(RecordRow row) {
    RunView run = row.run();
    DataMap times = new DataMap().put("elapsed", row.elapsed());
    if (run.throttled()) {
      times.put("eligible", NEVER_ELIGIBLE);
    } else {
      times.putMoment("eligible", run.eligible());
    }
    times
        .putMoment("end", row.end())
        .number("planned", Math.max(0, row.planned()))
        .putMoment("start", row.start())
        .putMoment("submission", row.job().submitTime())
        .put("suspended", row.suspended());
    return RecordedStepData.withLimitAndCpuTimes(
        times, row.awaitsPartitionLimit() ? OptionalLong.empty() : row.job().timeLimit());
  }

  private static List<String> flags(@Nullable Allocation allocation) {
    if (allocation == null) {
      return ImmutableList.of("START_RECEIVED");
    }
    return ImmutableList.of(
        switch (allocation.source()) {
          case SUBMISSION -> "STARTED_ON_SUBMIT";
          case MAIN_SCHEDULER -> "STARTED_ON_SCHEDULE";
          case BACKFILL -> "STARTED_ON_BACKFILL";
        },
        "START_RECEIVED");
  }

  private static DataMap required(RecordRow row) {
    MemorySpec memory = row.job().resources().memory();
    DataMap required = new DataMap().put("CPUs", row.requested().cpus());
    if (memory != null && memory.per() == MemorySpec.Per.CPU) {
      return required.number("memory_per_cpu", memory.mebibytes()).unset("memory_per_node");
    }
    boolean perNode = memory != null && memory.per() == MemorySpec.Per.NODE;
    return required
        .unset("memory_per_cpu")
        .number("memory_per_node", perNode ? requireNonNull(memory).mebibytes() : 0);
  }

  private List<DataMap> allocated(RecordRow row) {
    Map<String, Long> amounts = new HashMap<>(row.given().byName());
    if (row.job().allocation() != null) {
      amounts.put("energy", UNMEASURED);
    }
    return TresData.of(amounts, cluster);
  }

  private static DataMap het(@Nullable HetPlace het) {
    return het == null
        ? new DataMap().put("job_id", 0).unset("job_offset")
        : new DataMap().put("job_id", het.leaderId()).number("job_offset", het.offset());
  }
}
