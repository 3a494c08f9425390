package ctldsim.commands.squeue;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.Connection;
import ctldsim.commands.show.Words;
import ctldsim.common.error.InputException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepView;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Decides which jobs and steps are listed. Commas mean or; different filters mean and. */
final class JobFilter {
  private final SqueueOptions options;
  private final User viewer;
  private final Set<String> nodes = new HashSet<>();

  JobFilter(Connection controller, SqueueOptions options, User viewer) {
    this.options = options;
    this.viewer = viewer;
    if (options.nodes != null) {
      List<String> names = expand(options.nodes);
      try {
        controller.ask(ListNodes.named(names)).forEach(node -> nodes.add(node.name()));
      } catch (SlurmRefusal refusal) {
        throw CommandFailure.plain(1, "slurm_load_node error: " + refusal.error().text());
      }
      for (String name : names) {
        if (!nodes.contains(name)) {
          throw CommandFailure.error("Invalid node name " + name);
        }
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

  /** The jobs that pass, each with only those of its waiting tasks that were asked for. */
  List<JobView> jobs(List<JobView> all) {
    return all.stream().filter(this::accepts).map(this::withAskedTasks).toList();
  }

  List<StepView> steps(List<StepView> all) {
    return all.stream().filter(view -> accepts(view.job(), view.step())).toList();
  }

  /** {@code -j 1_4,1_5} shows only those of the tasks that still share a record. */
  private JobView withAskedTasks(JobView job) {
    ArrayPlace array = job.status().array();
    List<JobRef> asked =
        options.selectors.stream().filter(ref -> ref.matches(job.status())).toList();
    if (array == null || asked.isEmpty() || asked.stream().anyMatch(ref -> ref.tasks().isEmpty())) {
      return job;
    }
    ImmutableIntArray tasks =
        ImmutableIntArray.copyOf(
            asked.stream().flatMapToInt(ref -> ref.tasks().stream()).sorted().distinct());
    return job.withTasks(
        tasks.length() == 1 ? array.single(tasks.get(0)) : array.withTasks(tasks).withThrottle(0));
  }

  private boolean accepts(JobView view) {
    JobStatus job = view.status();
    JobRequest request = job.request();
    return isInState(job)
        && (options.selectors.isEmpty()
            || options.selectors.stream()
                .anyMatch(selector -> selector.anyComponent().matches(job)))
        && isListed(options.accounts, request.account())
        && isListed(options.qos, request.qosChoices().isEmpty() ? request.qos() : view.qos())
        && isListed(options.names, request.name())
        && (options.reservation == null || options.reservation.equals(request.reservation()))
        && usesLicense(request)
        && hasRunAsAsked(view)
        && accepts(job, view.partitions(), view.nodes());
  }

  private boolean accepts(JobStatus job, Step step) {
    return (options.selectors.isEmpty()
            || options.selectors.stream()
                .anyMatch(selector -> selector.matchesStepOf(job, step.suffix())))
        && accepts(job, job.partitions(), step.nodes());
  }

  private boolean accepts(JobStatus job, List<String> partitions, List<String> occupied) {
    User owner = job.request().user();
    return (options.users == null || Words.name(options.users, owner))
        && (owner.equals(viewer) ? !options.onlyOthers : !options.onlyMine)
        && (options.nodes == null || !Collections.disjoint(nodes, occupied))
        && partitions.stream().anyMatch(options::showsPartition);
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

  private boolean hasRunAsAsked(JobView job) {
    if (options.runningOver.isEmpty() && options.runningUnder.isEmpty()) {
      return true;
    }
    long used = job.times().used();
    return job.status().holdsResources()
        && used > options.runningOver.orElse(-1)
        && used < options.runningUnder.orElse(SlurmTime.INFINITE);
  }
}
