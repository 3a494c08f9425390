package ctldsim.runner.scenario.play;

import com.google.common.base.Strings;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.journal.Entry;
import ctldsim.common.journal.Event;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.ReasonChanged;
import ctldsim.runner.scenario.Action;
import ctldsim.runner.scenario.Condition;
import ctldsim.simulation.CommandLine;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The events that bear on a failed step, under a {@code heading}.
 *
 * @param subject what the step asks about, such as "job 1_3" or "node n1"; empty if that is not
 *     plain
 */
public record RelevantEvents(String subject, String heading, Predicate<Event> selects) {
  static final RelevantEvents EVERYTHING = new RelevantEvents("", "the last events", event -> true);

  /** A refused submission has no events of its own, and a node's start never explains it. */
  private static final RelevantEvents OF_JOBS =
      new RelevantEvents(
          "",
          "the last events of jobs",
          event -> event instanceof JobChanged || event instanceof ReasonChanged);

  private static final ImmutableSet<String> SUBMITTERS =
      ImmutableSet.of("sbatch", "srun", "salloc");
  private static final int SHOWN = 8;
  private static final Pattern JOB_NAMED =
      Pattern.compile(
          "(?: -j ?| --job(?:s|id)?[= ]| job[= ]| slurm-)([0-9]{1,10})(?![0-9,])([_+][0-9]+)?");
  private static final Pattern NODE_NAMED = Pattern.compile(" show node ([\\w.-]+)$");

  /** The subject of a step that tests something, and otherwise nothing. */
  public static String subjectOf(Action action) {
    if (action instanceof Action.Expect expect) {
      return of(expect.condition()).subject();
    } else if (action instanceof Action.Await await) {
      return of(await.condition()).subject();
    }
    return action instanceof Action.Run run ? onSubjectOf(run.command()).subject() : "";
  }

  /** The events that help to see why {@code condition} does not hold. */
  static RelevantEvents of(Condition condition) {
    if (condition instanceof Condition.OfJob job) {
      return onJob(job.id(), job.task().isPresent() ? "_" + job.task().getAsInt() : "");
    } else if (condition instanceof Condition.OfJobStep step) {
      return onJob(step.jobId(), "");
    } else if (condition instanceof Condition.OfNode node) {
      return onNode(node.name());
    } else if (condition instanceof Condition.OfMachine machine) {
      return onNode(machine.node());
    } else if (condition instanceof Condition.OfCommand command) {
      return onSubjectOf(command.command());
    }
    return EVERYTHING;
  }

  private static RelevantEvents onJob(long id, String part) {
    return new RelevantEvents(
        "job " + id + part, "the last events of job " + id, event -> event.concernsJob(id));
  }

  private static RelevantEvents onNode(String name) {
    return new RelevantEvents(
        "node " + name, "the last events of " + name, event -> event.concernsNode(name));
  }

  /** The job or node that a command asks about, where that is plain from its words. */
  private static RelevantEvents onSubjectOf(CommandLine command) {
    if (SUBMITTERS.contains(
        command.words().stream().filter(word -> !word.contains("=")).findFirst().orElse(""))) {
      return OF_JOBS;
    }
    String line = String.join(" ", command.words());
    Matcher job = JOB_NAMED.matcher(line);
    if (job.find()) {
      return onJob(Long.parseLong(job.group(1)), Strings.nullToEmpty(job.group(2)));
    }
    Matcher node = NODE_NAMED.matcher(line);
    return node.find() ? onNode(node.group(1)) : EVERYTHING;
  }

  List<String> lastEventsIn(BoundedSimulation bounded) {
    Deque<String> lines = new ArrayDeque<>();
    for (Entry entry : Lists.reverse(bounded.eventLog().entries())) {
      if (lines.size() < SHOWN && selects.test(entry.event())) {
        lines.addFirst("  " + bounded.clockAt(entry.time()) + "  " + entry.event().describe());
      }
    }
    if (!lines.isEmpty()) {
      lines.addFirst(heading + ":");
    }
    return List.copyOf(lines);
  }
}
