package ctldsim.commands.jobdata;

import com.google.common.collect.Lists;
import ctldsim.commands.json.DataAnswer;
import ctldsim.commands.json.DataMap;
import ctldsim.commands.show.JobFiles;
import ctldsim.commands.show.TresText;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.Sluid;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepView;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import org.jspecify.annotations.Nullable;

/** The answer that lists steps. */
public final class StepData {
  /** What stands for the index of a job that is in no array. */
  private static final long NO_TASK = 4_294_967_294L;

  private StepData() {}

  public static DataAnswer answer(SlurmConf conf, List<StepView> steps, long now) {
    String cluster = conf.clusterName();
    DataAnswer answer =
        new DataAnswer(
                new DataMap()
                    .put("steps", Lists.transform(steps, step -> entry(cluster, step)))
                    .moment("last_update", now))
            .warnUnlessAccounted(conf)
            .warnIf(steps.isEmpty(), "Zero steps to dump");
    for (StepView step : steps) {
      answer.warnIf(step.job().array() == null, "Dumping (0xfffffffe) as place holder for null");
    }
    return answer;
  }

  private static DataMap entry(String cluster, StepView view) {
    Step step = view.step();
    boolean numbered = step.isNumbered();
    // The batch and extern steps have nothing of their job's request.
    Submission submission = numbered ? step.request().submission() : Submission.DEFAULT;
    return new DataMap()
        .put("array", array(view.job().array()))
        .put("cluster", cluster)
        .put("container", submission.text(StoredOption.CONTAINER))
        .put("container_id", submission.text(StoredOption.CONTAINER_ID))
        .put("container_type", submission.text(StoredOption.CONTAINER_TYPE))
        .put("cpu", frequency(numbered ? OptionalLong.empty() : OptionalLong.of(0)))
        .put("tres", tres(step, submission.tres()))
        .put("name", step.name())
        .put("network", submission.text(StoredOption.NETWORK))
        .put("nodes", HostList.compressSorted(step.nodes()))
        .put("number_cpus", view.cpus())
        .put("number_tasks", step.tasks())
        .put("partition", step.partition())
        .blank("reserved_ports")
        .put("time", time(view))
        .put("srun", srun(view))
        .words("state", JobState.RUNNING.name())
        .put("sluid", Sluid.of(view.job()).toString())
        .put("id", step.fullId())
        .put("stderr", submission.stderr())
        .put("stdin", submission.text(StoredOption.STDIN))
        .put("stdout", submission.stdout())
        .put(
            "stdin_expanded", JobFiles.ofStep(view, submission.text(StoredOption.STDIN)).orElse(""))
        .put("stdout_expanded", JobFiles.ofStep(view, submission.stdout()).orElse(""))
        .put("stderr_expanded", JobFiles.ofStep(view, submission.stderr()).orElse(""))
        .put("submit_line", submission.submitLine())
        .put(
            "task",
            new DataMap().put("distribution", numbered ? step.distribution().title() : "Unknown"))
        .put("user", step.request().user().name());
  }

  private static DataMap array(@Nullable ArrayPlace array) {
    return new DataMap()
        .put("job_id", array == null ? 0 : array.arrayId())
        .put("task_id", array == null ? NO_TASK : array.task());
  }

  private static DataMap frequency(OptionalLong value) {
    return new DataMap()
        .put(
            "frequency",
            new DataMap().number("min", value).number("max", value).number("governor", value));
  }

  private static DataMap tres(Step step, Map<String, String> asked) {
    return new DataMap()
        .put(
            "per",
            new DataMap()
                .put("cpu", asked.get("CpusPerTres"))
                .put("memory", asked.get("MemPerTres"))
                .put("step", asked.get("TresPerStep"))
                .put("node", asked.get("TresPerNode"))
                .put("socket", asked.get("TresPerSocket"))
                .put("task", asked.get("TresPerTask")))
        .put("allocation", step.isNumbered() ? TresText.ofStep(step.tres()) : "")
        .put("binding", asked.get("TresBind"))
        .blank("frequency");
  }

  private static DataMap time(StepView view) {
    return new DataMap()
        .number("running", view.used())
        .moment("start", view.step().startTime())
        .minutes("limit", view.step().request().timeLimit());
  }

  private static DataMap srun(StepView view) {
    Step step = view.step();
    return step.isNumbered()
        ? new DataMap()
            .put("host", view.job().batchHost().orElse(""))
            .put("pid", step.request().srun())
        : new DataMap().blank("host").put("pid", 0);
  }
}
