package ctldsim.simulation.why;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import ctldsim.common.journal.Actor;
import ctldsim.common.journal.Entry;
import ctldsim.common.journal.Event;
import ctldsim.nodesim.event.JobScriptFailed;
import ctldsim.nodesim.event.LaunchRefused;
import ctldsim.nodesim.event.MachineChanged;
import ctldsim.nodesim.event.SlurmdDied;
import ctldsim.nodesim.event.SlurmdEvent;
import ctldsim.nodesim.event.SlurmdStarted;
import ctldsim.nodesim.event.SlurmdWaits;
import ctldsim.nodesim.event.StepUnkillable;
import ctldsim.nodesim.event.WatchdogActed;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ReasonChanged;
import ctldsim.protocol.node.NodeAdded;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeRemoved;
import ctldsim.protocol.step.StepConsidered;
import ctldsim.protocol.step.StepEnded;
import ctldsim.protocol.step.StepStarted;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Predicate;

/** The journal, indexed by job and by node. It outlives the controller. */
public final class EventIndex {
  /** An entry with its place in the whole journal. */
  record NumberedEntry(long number, long time, Actor actor, Event event) {}

  private final ListMultimap<Long, NumberedEntry> byJob = ArrayListMultimap.create();
  private final ListMultimap<String, NumberedEntry> byNode = ArrayListMultimap.create();
  private final NavigableMap<Long, JobStatus> latest = new TreeMap<>();
  private long count;

  public void read(Entry entry) {
    NumberedEntry numbered = new NumberedEntry(count++, entry.time(), entry.actor(), entry.event());
    Event event = entry.event();
    if (event instanceof JobChanged change) {
      if (change.before() == null) {
        byJob.removeAll(change.after().id()); // The id is in use again.
      }
      latest.put(change.after().id(), change.after());
      byJob.put(change.after().id(), numbered);
    } else if (event instanceof ReasonChanged change) {
      byJob.put(change.jobId(), numbered);
    } else if (event instanceof StepConsidered considered) {
      byJob.put(considered.request().run().jobId(), numbered);
    } else if (event instanceof StepStarted started) {
      byJob.put(started.step().jobId(), numbered);
    } else if (event instanceof StepEnded ended) {
      byJob.put(ended.step().jobId(), numbered);
    } else if (event instanceof StepUnkillable stuck) {
      byJob.put(stuck.run().jobId(), numbered);
      byNode.put(stuck.node(), numbered);
    } else if (event instanceof NodeChanged change) {
      byNode.put(change.node(), numbered);
    } else if (event instanceof NodeAdded added) {
      byNode.put(added.node(), numbered);
    } else if (event instanceof NodeRemoved removed) {
      byNode.put(removed.node(), numbered);
    } else if (event instanceof MachineChanged change) {
      byNode.put(change.node(), numbered);
    } else if (event instanceof LaunchRefused refused) {
      byNode.put(refused.node(), numbered);
    } else if (event instanceof WatchdogActed acted) {
      acted.nodes().forEach(node -> byNode.put(node, numbered));
    } else if (event instanceof SlurmdEvent news && bearsOnHealth(news)) {
      byNode.put(news.node(), numbered);
    }
  }

  private static boolean bearsOnHealth(SlurmdEvent event) {
    return event instanceof SlurmdStarted
        || event instanceof SlurmdDied
        || event instanceof SlurmdWaits
        || event instanceof JobScriptFailed;
  }

  /** The last status of every job that there has been, by id. */
  public Collection<JobStatus> jobs() {
    return Collections.unmodifiableCollection(latest.values());
  }

  Optional<JobStatus> job(long id) {
    return Optional.ofNullable(latest.get(id));
  }

  List<NumberedEntry> ofJob(long id) {
    return byJob.get(id);
  }

  List<NumberedEntry> ofNode(String name) {
    return byNode.get(name);
  }

  /** The latest of {@code entries} that is of this {@code kind} and passes the {@code test}. */
  static <E extends Event> Optional<NumberedEntry> last(
      List<NumberedEntry> entries, Class<E> kind, Predicate<E> test) {
    return Lists.reverse(entries).stream()
        .filter(entry -> kind.isInstance(entry.event()) && test.test(kind.cast(entry.event())))
        .findFirst();
  }
}
