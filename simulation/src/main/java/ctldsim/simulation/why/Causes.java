package ctldsim.simulation.why;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Actor;
import ctldsim.common.journal.Event;
import ctldsim.nodesim.event.LaunchRefused;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.SlurmdStarted;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.PendingReason;
import ctldsim.protocol.job.ReasonChanged;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.step.StepConsidered;
import ctldsim.protocol.step.StepEnded;
import ctldsim.protocol.step.StepOutcome;
import ctldsim.simulation.why.EventIndex.NumberedEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Picks from the journal the events that led to the present state of a job or a node. */
final class Causes {
  private static final ImmutableSet<JobCause> ROUTINE =
      Sets.immutableEnumSet(
          JobCause.ELIGIBLE, JobCause.TASKS_LEFT, JobCause.STEP_FAILED, JobCause.CLEANED_UP);
  private static final String NODES = "\0";

  private Causes() {}

  /** A job's own events, and those of its nodes for as long as it had them. */
  static List<Answer.Cause> ofJob(EventIndex events, long id) {
    List<NumberedEntry> chain = new ArrayList<>();
    List<String> nodes = List.of();
    long since = 0;
    for (NumberedEntry entry : events.ofJob(id)) {
      if (entry.event() instanceof JobChanged change) {
        if (change.started()) {
          nodes = requireNonNull(change.after().allocation()).nodes();
          since = entry.number();
        } else if (change.stopped()) {
          chain.addAll(ofNodes(events, nodes, since, entry.number()));
          nodes = List.of();
        }
      }
      if (matters(entry.event())) {
        chain.add(entry);
      }
    }
    chain.addAll(ofNodes(events, nodes, since, Long.MAX_VALUE));
    chain.sort(Comparator.comparingLong(NumberedEntry::number));
    return told(chain);
  }

  static List<Answer.Cause> ofNode(EventIndex events, String name) {
    return told(ofNodes(events, List.of(name), -1, Long.MAX_VALUE));
  }

  private static List<NumberedEntry> ofNodes(
      EventIndex events, List<String> nodes, long after, long before) {
    return nodes.stream()
        .flatMap(node -> events.ofNode(node).stream())
        .filter(
            entry -> entry.number() > after && entry.number() < before && !isRoutine(entry.event()))
        .toList();
  }

  private static boolean isRoutine(Event event) {
    return event instanceof SlurmdStarted
        || (event instanceof MachineChanged change
            && change.change() == MachineChanged.Change.LONG_UP);
  }

  private static boolean matters(Event event) {
    if (event instanceof JobChanged change) {
      return !ROUTINE.contains(change.cause());
    } else if (event instanceof ReasonChanged change) {
      return !change.obstacle().reason().equals(PendingReason.NONE);
    } else if (event instanceof StepConsidered considered) {
      return considered.admission() instanceof StepOutcome.Refused;
    }
    return event instanceof StepEnded ended
        && ended.step().isNumbered()
        && ended.state() != JobState.COMPLETED;
  }

  /** What happens alike to several nodes in one second is told once, with their host list. */
  private static List<Answer.Cause> told(List<NumberedEntry> chain) {
    Map<Answer.Cause, List<String>> alike = new LinkedHashMap<>();
    for (NumberedEntry entry : chain) {
      String text = text(entry);
      Optional<String> node = nodeOf(entry.event());
      int place = node.isPresent() ? (" " + text + " ").indexOf(" " + node.get() + " ") : -1;
      if (place >= 0) {
        text =
            text.substring(0, place) + NODES + text.substring(place + node.orElseThrow().length());
      }
      List<String> nodes =
          alike.computeIfAbsent(new Answer.Cause(entry.time(), text), unused -> new ArrayList<>());
      node.filter(name -> !nodes.contains(name)).ifPresent(nodes::add);
    }
    List<Answer.Cause> causes = new ArrayList<>();
    alike.forEach(
        (cause, nodes) ->
            causes.add(
                nodes.isEmpty()
                    ? cause
                    : new Answer.Cause(
                        cause.time(),
                        cause.text().replace(NODES, HostList.compressSorted(nodes)))));
    return causes;
  }

  private static Optional<String> nodeOf(Event event) {
    if (event instanceof NodeChanged change) {
      return Optional.of(change.node());
    }
    if (event instanceof LaunchRefused refused) {
      return Optional.of(refused.node());
    }
    return event instanceof MachineChanged change ? Optional.of(change.node()) : event.logOwner();
  }

  /** The event, with whoever caused it where its own words leave that open. */
  static String text(NumberedEntry entry) {
    Actor actor = entry.actor();
    Event event = entry.event();
    boolean named =
        event instanceof JobChanged change
            ? change.started()
                || (actor.kind() == Actor.Kind.USER && change.cause() != JobCause.EXITED)
            : event instanceof NodeChanged && actor.kind() == Actor.Kind.USER;
    return event.describe() + (named ? ", by " + actor.name() : "");
  }
}
