package ctldsim.commands.squeue;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.JobTimes;
import ctldsim.commands.show.Visibility;
import ctldsim.commands.show.Words;
import ctldsim.common.error.InputException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.Step;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which jobs and steps are listed. Commas mean or; different filters mean and. */
final class JobFilter {
  private final Context context;
  private final SqueueOptions options;
  private final User viewer;
  private final Set<String> nodes = new HashSet<>();

  JobFilter(Context context, SqueueOptions options, User viewer) {
    this.context = context;
    this.options = options;
    this.viewer = viewer;
    if (options.nodes != null) {
      for (String name : expand(options.nodes)) {
        if (context.nodes().find(name).isEmpty()) {
          throw CommandFailure.error("Invalid node name " + name);
        }
        nodes.add(name);
      }
    }
  }

  private static List<String> expand(String hostList) {
    try {
      return HostList.expand(hostList);
    } catch (InputException malformed) {
      throw CommandFailure.error("'" + hostList + "' invalid entry for --nodelist");
    }
  }

  boolean accepts(JobStatus job) {
    JobRequest request = job.request();
    Allocation allocation = job.allocation();
    return isInState(job)
        && (options.selectors.isEmpty()
            || options.selectors.stream().anyMatch(selector -> selector.matches(job)))
        && isListed(options.accounts, request.account())
        && isListed(options.qos, request.qos())
        && isListed(options.names, request.name())
        && (options.reservation == null || options.reservation.equals(request.reservation()))
        && usesLicense(request)
        && hasRunAsAsked(job)
        && accepts(job, allocation == null ? List.of() : allocation.nodes());
  }

  boolean accepts(JobStatus job, Step step) {
    return (options.selectors.isEmpty()
            || options.selectors.stream()
                .anyMatch(selector -> selector.matches(job, step.suffix())))
        && accepts(job, step.nodes());
  }

  private boolean accepts(JobStatus job, List<String> occupied) {
    User owner = job.request().user();
    return (options.users == null || Words.name(options.users, owner))
        && (owner.equals(viewer) ? !options.onlyOthers : !options.onlyMine)
        && (options.nodes == null || !Collections.disjoint(nodes, occupied))
        && job.partitions().stream().anyMatch(this::showsPartition);
  }

  /** Asking for a partition or a job by name finds it even where it is hidden. */
  boolean showsPartition(String name) {
    if (options.partitions != null) {
      return Words.of(options.partitions).contains(name);
    }
    return options.showsHidden
        || !options.selectors.isEmpty()
        || context
            .partitions()
            .find(name)
            .map(found -> Visibility.shows(found, viewer))
            .orElse(true);
  }

  private boolean isInState(JobStatus job) {
    if (options.states.isEmpty()) {
      return !job.isFinished() || job.completing();
    }
    return options.states.contains(job.shownState().name());
  }

  private static boolean isListed(@Nullable String list, @Nullable String value) {
    return list == null || Words.contain(list, value);
  }

  private boolean usesLicense(JobRequest request) {
    String wanted = options.licenses;
    return wanted == null
        || Splitter.on(CharMatcher.anyOf(",|:"))
            .splitToStream(Strings.nullToEmpty(request.licenses()))
            .anyMatch(Words.of(wanted)::contains);
  }

  private boolean hasRunAsAsked(JobStatus job) {
    if (options.runningOver.isEmpty() && options.runningUnder.isEmpty()) {
      return true;
    }
    long used = JobTimes.used(job, context.now());
    return job.holdsResources()
        && used > options.runningOver.orElse(-1)
        && used < options.runningUnder.orElse(SlurmTime.INFINITE);
  }
}
