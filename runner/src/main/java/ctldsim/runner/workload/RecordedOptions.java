package ctldsim.runner.workload;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.Ints;
import ctldsim.commands.submit.options.JobOption;
import ctldsim.commands.submit.options.JobRequests;
import ctldsim.commands.submit.options.SubmitLine;
import ctldsim.common.error.InputException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.ResourceRequestBuilder;
import ctldsim.protocol.job.TopologyRequest;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a row's job asked for besides its size. A column counts before the SubmitLine. */
final class RecordedOptions {
  private static final Pattern AFTER = Pattern.compile("(after[a-z]*)((?::\\d+(?:_\\d+)?)+)");

  private final SacctRow row;
  private final Map<JobOption, String> typed;

  RecordedOptions(SacctRow row) {
    String line = row.text(SacctColumn.SUBMIT_LINE);
    this.row = row;
    this.typed =
        line.isEmpty()
            ? ImmutableMap.of()
            : SubmitLine.optionsOf(line, TraceJob.offsetIn(row.text(SacctColumn.JOB_ID)).orElse(0));
  }

  ResourceRequest request(SacctResources resources) {
    ResourceRequest.Sharing sharing = sharing();
    ResourceRequest size = resources.request(sharing == ResourceRequest.Sharing.EXCLUSIVE);
    ResourceRequestBuilder request =
        size.toBuilder()
            .sharing(sharing)
            .constraint(value(SacctColumn.CONSTRAINTS, JobOption.CONSTRAINT))
            .prefer(Strings.emptyToNull(typed.get(JobOption.PREFER)))
            .requiredNodes(nodes(JobOption.NODE_LIST))
            .excludedNodes(nodes(JobOption.EXCLUDE))
            .topology(topology())
            .contiguous(typed.containsKey(JobOption.CONTIGUOUS))
            .spread(typed.containsKey(JobOption.SPREAD_JOB));
    shapeTasks(size, request);
    return request.build();
  }

  /** The wait for switches is as long as it may be, unless the line gives one. */
  private TopologyRequest topology() {
    List<String> switches =
        Splitter.on('@').splitToList(typed.getOrDefault(JobOption.SWITCHES, ""));
    int leaves = Objects.requireNonNullElse(Ints.tryParse(switches.get(0)), 0);
    OptionalLong wait =
        switches.size() > 1 ? SlurmTime.parseSeconds(switches.get(1)) : OptionalLong.empty();
    return TopologyRequest.NONE.toBuilder()
        .switches(leaves)
        .switchWait(leaves > 0 ? wait.orElse(SlurmTime.INFINITE) : 0)
        .segment(number(JobOption.SEGMENT, 0))
        .spreadSegments(typed.containsKey(JobOption.SPREAD_SEGMENTS))
        .consolidateSegments(typed.containsKey(JobOption.CONSOLIDATE_SEGMENTS))
        .build();
  }

  /** A script or a plugin may have changed the line's shape, which must still fit the totals. */
  private void shapeTasks(ResourceRequest size, ResourceRequestBuilder request) {
    int cpusPerTask = number(JobOption.CPUS_PER_TASK, 0);
    if (cpusPerTask > 1
        && size.cpusPerTask() == 0
        && size.tasks() % cpusPerTask == 0
        && size.tasks() / cpusPerTask >= size.minNodes()) {
      request.cpusPerTask(cpusPerTask).tasks(size.tasks() / cpusPerTask);
    }
    int tasksPerNode = number(JobOption.TASKS_PER_NODE, 0);
    if (size.minNodes() > 0 && (long) tasksPerNode * size.minNodes() == request.tasks()) {
      request.tasksPerNode(tasksPerNode);
    }
  }

  private ResourceRequest.Sharing sharing() {
    String exclusive = row.text(SacctColumn.EXCLUSIVE);
    return switch (Ascii.toLowerCase(
        exclusive.isEmpty() ? typed.getOrDefault(JobOption.EXCLUSIVE, "no") : exclusive)) {
      case "", "node", "yes", "true" -> ResourceRequest.Sharing.EXCLUSIVE;
      case "user" -> ResourceRequest.Sharing.EXCLUSIVE_USER;
      case "mcs" -> ResourceRequest.Sharing.EXCLUSIVE_MCS;
      case "topo" -> ResourceRequest.Sharing.EXCLUSIVE_TOPO;
      default ->
          typed.containsKey(JobOption.OVERSUBSCRIBE)
              ? ResourceRequest.Sharing.OVERSUBSCRIBE
              : ResourceRequest.Sharing.DEFAULT;
    };
  }

  TraceJob.Extras extras() {
    String reservation = value(SacctColumn.RESERVATION, JobOption.RESERVATION);
    if (reservation == null && typed.isEmpty()) {
      return TraceJob.Extras.NONE;
    }
    return new TraceJob.Extras(
        reservation,
        number(JobOption.NICE, typed.containsKey(JobOption.NICE) ? JobRequests.DEFAULT_NICE : 0),
        typed.containsKey(JobOption.NO_REQUEUE),
        parents(),
        typed.containsKey(JobOption.HOLD) || typed.containsKey(JobOption.BEGIN));
  }

  /** None for a dependency of another form, for which the column Eligible must stand. */
  private ImmutableList<TraceJob.Parent> parents() {
    ImmutableList.Builder<TraceJob.Parent> parents = ImmutableList.builder();
    for (String item : Splitter.on(',').split(typed.getOrDefault(JobOption.DEPENDENCY, ""))) {
      Matcher after = AFTER.matcher(item);
      if (!after.matches() || after.group(1).equals("aftercorr")) {
        return ImmutableList.of();
      }
      for (String id : Splitter.on(':').omitEmptyStrings().split(after.group(2))) {
        parents.add(new TraceJob.Parent(id, /* mustEnd= */ !after.group(1).equals("after")));
      }
    }
    return parents.build();
  }

  private @Nullable String value(SacctColumn column, JobOption option) {
    return Strings.emptyToNull(row.text(column).isEmpty() ? typed.get(option) : row.text(column));
  }

  private int number(JobOption option, int fallback) {
    return Objects.requireNonNullElse(Ints.tryParse(typed.getOrDefault(option, "")), fallback);
  }

  /** None if the option names a file, or the line was cut short. */
  private ImmutableList<String> nodes(JobOption option) {
    String list = typed.getOrDefault(option, "");
    try {
      return list.isEmpty() || list.contains("/") ? ImmutableList.of() : HostList.expand(list);
    } catch (InputException cutShort) {
      return ImmutableList.of();
    }
  }
}
