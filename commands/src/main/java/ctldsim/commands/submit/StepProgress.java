package ctldsim.commands.submit;

import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepShare;
import java.util.BitSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/** What {@code srun --verbose} says of its job and its tasks. */
final class StepProgress {
  private final JobOptions options;
  private final Step step;
  private final boolean verbose;
  private final Map<TaskEnd, BitSet> unreported = new LinkedHashMap<>();

  StepProgress(JobOptions options, Step step) {
    this.options = options;
    this.step = step;
    this.verbose = options.has(JobOption.VERBOSE);
  }

  /** The line from which tools learn the job's id and nodes. */
  static void describeJob(JobOptions options, JobStatus job) {
    List<Integer> cpus = JobEnvironment.cpusPerNode(job.allocated(), job.request().resources());
    // Unlike the variable, this line gives every count its repeats.
    String counts = JobEnvironment.perNode(cpus).replaceAll("(?<=\\d)(?=,|$)", "(x1)");
    options.explain(
        "jobid "
            + job.id()
            + ": nodes("
            + cpus.size()
            + "):`"
            + HostList.compress(job.nodes())
            + "', cpu counts: "
            + counts);
  }

  static void describeBinding(JobOptions options) {
    options.explain("CpuBindType=" + options.text(JobOption.CPU_BIND).orElse("(null type)"));
  }

  void launching() {
    if (!verbose) {
      return;
    }
    for (StepShare share : step.shares()) {
      BitSet ranks = new BitSet();
      share.tasks().forEach(ranks::set);
      String listed =
          ranks.cardinality() == 1 ? Ranges.format(ranks) : "[" + Ranges.format(ranks) + "]";
      options.explain(
          "launching StepId="
              + step.fullId()
              + " on host "
              + share.node()
              + ", "
              + ranks.cardinality()
              + " tasks: "
              + listed);
    }
    for (StepShare share : step.shares()) {
      options.explain("Node " + share.node() + ", " + share.tasks().length() + " tasks started");
    }
  }

  void taskEnded(int task, String node, ExitStatus status) {
    if (verbose) {
      unreported.computeIfAbsent(new TaskEnd(node, status), key -> new BitSet()).set(task);
    }
  }

  /** Failures are named with or without {@code --verbose}, and so not here. */
  void reportEnds() {
    unreported.forEach(
        (end, tasks) -> {
          int count = tasks.cardinality();
          int waitStatus = end.status().code() << Byte.SIZE | end.status().signal();
          options.explain(
              String.format(
                  Locale.ROOT,
                  "Received task exit notification for %d task%s of StepId=%s (status=0x%04x).",
                  count,
                  count == 1 ? "" : "s",
                  step.fullId(),
                  waitStatus));
          if (end.status().isSuccess()) {
            options.explain(end.describe(tasks));
          }
        });
    unreported.clear();
  }
}
