package ctldsim.simulation.why;

import ctldsim.commands.show.ArrayText;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.kernel.Clock;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import java.util.ArrayList;
import java.util.List;

/** How the other components of a heterogeneous job bear on one. */
final class HetJobAnswer {
  private final WhySources sources;
  private final JobView job;
  private final HetPlace place;

  HetJobAnswer(WhySources sources, JobView job, HetPlace place) {
    this.sources = sources;
    this.job = job;
    this.place = place;
  }

  List<String> sentences() {
    List<JobView> others =
        sources.ask(FindJobs.of(place.ids())).stream()
            .filter(each -> each.id() != job.id())
            .toList();
    List<String> sentences = new ArrayList<>();
    sentences.add(
        "It is one of the "
            + Phrases.count(place.size(), "component")
            + " of heterogeneous job "
            + place.leaderId()
            + ". "
            + rule(others));
    others.stream().limit(Phrases.MOST_LISTED).map(this::describe).forEach(sentences::add);
    return sentences;
  }

  private String rule(List<JobView> others) {
    if (job.status().isPending()) {
      return others.stream().anyMatch(other -> other.status().isFinished())
          ? "No setting lets them start apart, and one has ended, so it never will. This ends the wait: scancel "
              + place.leaderId()
          : "Only backfill starts them, all at once and on different nodes, by "
              + sources.setting(ConfKey.SCHEDULER_TYPE)
              + ". Until then the main scheduler keeps their partitions from the jobs behind them.";
    }
    if (job.status().holdsResources()
        && others.stream().anyMatch(other -> other.status().configuring())) {
      return "Its work and its time limit wait until the nodes of all are up.";
    }
    return "The end of the first ends them all, and a requeue, a preemption or a failed node takes them all.";
  }

  private String describe(JobView other) {
    JobStatus status = other.status();
    String state = Phrases.subject(status) + " is " + status.shownState();
    if (!status.isPending()) {
      return state
          + (status.holdsResources() ? " on " + HostList.compressSorted(status.nodes()) : "")
          + ".";
    }
    long start = other.times().start();
    return state
        + " ("
        + other.reason().text()
        + "), "
        + (start == Clock.UNSET
            ? "with no planned start"
            : "and could start " + sources.moment(start))
        + ". See why job "
        + ArrayText.jobId(status)
        + ".";
  }
}
