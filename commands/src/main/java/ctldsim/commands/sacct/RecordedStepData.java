package ctldsim.commands.sacct;

import com.google.common.collect.ImmutableList;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.report.TresData;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.RecordedStep;
import ctldsim.protocol.job.FilePattern;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.step.Step;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** A step as {@code sacct --json} gives it, inside its job. */
record RecordedStepData(RecordRow row, RecordedStep record, ClusterView cluster) {
  DataMap data() {
    Step step = record.step();
    DataMap times =
        new DataMap()
            .put("elapsed", row.elapsed())
            .moment("end", row.end())
            .moment("start", row.start());
    return new DataMap()
        .put(
            "time",
            withLimitAndCpuTimes(
                times.put("suspended", row.suspended()),
                OptionalLong.of(step.request().timeLimit())))
        .exit("exit_code", record.exit())
        .put(
            "nodes",
            new DataMap()
                .put("count", step.nodes().size())
                .put("range", HostList.compressSorted(step.nodes()))
                .put("list", step.nodes()))
        .put("tasks", new DataMap().put("count", step.tasks()))
        .put("CPU", frequency(step))
        .put("kill_request_user", record.cancelledBy().map(User::name).orElse(""))
        .words("state", record.state().name())
        .put(
            "statistics",
            new DataMap()
                .put("CPU", new DataMap().put("actual_frequency", 0))
                .put("energy", new DataMap().number("consumed", 0)))
        .put("step", idAndFiles(step))
        .put("submit_line", RecordText.submitLine(record))
        .put("task", new DataMap().put("distribution", RecordText.layout(record)))
        .put("tres", tres());
  }

  /** Adds the last keys to the times of a job or a step. No CPU time is measured. */
  static DataMap withLimitAndCpuTimes(DataMap times, OptionalLong limit) {
    DataMap none = new DataMap().put("seconds", 0).put("microseconds", 0);
    times.put("system", none);
    limit.ifPresentOrElse(seconds -> times.minutes("limit", seconds), () -> times.unset("limit"));
    return times.put("total", none).put("user", none);
  }

  private static DataMap frequency(Step step) {
    OptionalLong asked = step.isNumbered() ? OptionalLong.empty() : OptionalLong.of(0);
    return new DataMap()
        .put("requested_frequency", new DataMap().number("min", asked).number("max", asked))
        .put("governor", step.isNumbered() ? "Unknown" : "0");
  }

  private DataMap idAndFiles(Step step) {
    Submission srun = step.isNumbered() ? step.request().submission() : Submission.DEFAULT;
    return new DataMap()
        .put("id", step.fullId())
        .put("name", step.name())
        .put("stderr", srun.stderr())
        .blank("stdin")
        .put("stdout", srun.stdout())
        .put("stderr_expanded", expanded(srun.stderr()))
        .blank("stdin_expanded")
        .put("stdout_expanded", expanded(srun.stdout()));
  }

  private String expanded(@Nullable String pattern) {
    Step step = record.step();
    return pattern == null
        ? ""
        : new FilePattern(row.job(), step.suffix(), step.nodes().get(0), 0, 0).path(pattern);
  }

  /** What Slurm calls requested here is the table's TRESUsageIn. */
  private DataMap tres() {
    String deviceMemory = "gres/gpumem";
    Map<String, Long> used = new HashMap<>();
    if (cluster.tres().containsKey(deviceMemory)) {
      record.deviceMemory().ifPresent(mebibytes -> used.put(deviceMemory, mebibytes << 20));
    }
    return new DataMap()
        .put("requested", usage(TresData.of(used, cluster)))
        .put("consumed", usage(ImmutableList.of()))
        .put("allocated", TresData.of(row.given().byName(), cluster));
  }

  private static DataMap usage(List<DataMap> total) {
    return new DataMap().words("max").words("min").words("average").put("total", total);
  }
}
