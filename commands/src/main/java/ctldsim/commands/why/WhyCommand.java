package ctldsim.commands.why;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.Cluster;
import ctldsim.commands.Command;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.Support;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.error.Spelling;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import java.util.List;

/** {@code why}, the one command that Slurm does not have. It works while the controller is down. */
public final class WhyCommand implements Command {
  private static final String USAGE = "ask like this: why job 7, why node NAME or why step 7.0";

  @Override
  public void start(CommandRun run) {
    List<String> words = run.arguments();
    if (words.size() != 2) {
      throw CommandFailure.error(USAGE);
    }
    List<List<String>> answers =
        switch (words.get(0)) {
          case "job" -> List.of(job(run.cluster(), words.get(1)));
          case "node" -> nodes(run.cluster(), words.get(1));
          case "step" -> List.of(step(run.cluster(), words.get(1)));
          default -> throw CommandFailure.error(USAGE);
        };
    answers.forEach(answer -> answer.forEach(run.stdout()::line));
    run.exit(0);
  }

  private static List<String> job(Cluster cluster, String word) {
    JobRef selector =
        JobRef.parseSingle(word)
            .filter(parsed -> parsed.step() == null)
            .orElseThrow(() -> CommandFailure.error(USAGE));
    return cluster.why().explainJob(idOf(cluster, selector)).orElseThrow(() -> noSuchJob(word));
  }

  private static List<String> step(Cluster cluster, String word) {
    JobRef selector =
        JobRef.parseSingle(word)
            .filter(parsed -> parsed.step() != null)
            .orElseThrow(() -> CommandFailure.error(USAGE));
    return cluster
        .why()
        .explainStep(idOf(cluster, selector), requireNonNull(selector.step()))
        .orElseThrow(() -> noSuchJob(word.substring(0, word.indexOf('.'))));
  }

  /**
   * The id of the record of a component, or of a task of an array; 0, which no job has, if none
   * does.
   */
  private static long idOf(Cluster cluster, JobRef selector) {
    return selector.tasks().isEmpty() && selector.component().isEmpty()
        ? selector.id()
        : cluster.why().jobs().stream()
            .filter(selector::matches)
            .mapToLong(JobStatus::id)
            .max()
            .orElse(0);
  }

  private static CommandFailure noSuchJob(String id) {
    return CommandFailure.error("there has been no job " + id);
  }

  private static List<List<String>> nodes(Cluster cluster, String hostList) {
    return HostList.expand(hostList).stream()
        .map(name -> cluster.why().explainNode(name).orElseThrow(() -> noSuchNode(cluster, name)))
        .toList();
  }

  private static CommandFailure noSuchNode(Cluster cluster, String name) {
    String hint =
        Spelling.didYouMean(
            name, Lists.transform(cluster.config().slurm().nodes(), NodeConf::name));
    return CommandFailure.error(
        "slurm.conf has no node " + name + (hint == null ? "" : "; " + hint));
  }

  @Override
  public List<ManualTable> manual() {
    return List.of(
        new ManualTable(
            "Questions (ctldsim's own; Slurm has no such command)",
            ImmutableList.of(
                new ManualTable.Row(
                    "job N",
                    Support.MODELLED,
                    "why a job, or the array task N_T, waits, runs or has ended"),
                new ManualTable.Row(
                    "node NAME",
                    Support.MODELLED,
                    "what the controller believes of each node of a host list, and what is real"),
                new ManualTable.Row(
                    "step J.S",
                    Support.MODELLED,
                    "the phases of admission that a step has completed"))));
  }
}
