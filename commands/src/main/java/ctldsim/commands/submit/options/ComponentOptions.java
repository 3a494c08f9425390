package ctldsim.commands.submit.options;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.util.List;

/** How the options of one component of a heterogeneous job follow from those before it. */
public final class ComponentOptions {
  /** What each component states for itself. Every other option carries over to the next. */
  private static final ImmutableSet<String> NOT_CARRIED =
      ImmutableSet.copyOf(
          Splitter.on(CharMatcher.whitespace())
              .omitEmptyStrings()
              .split(
                  """
                  consolidate-segments constraint contiguous core-spec cores-per-socket cpu-bind
                  cpu-freq cpus-per-gpu cpus-per-task distribution exclusive extra-node-info gpu-bind
                  gpu-freq gpus gpus-per-node gpus-per-socket gpus-per-task gres gres-flags het-group
                  hint licenses mail-type mail-user mem-bind mem-per-cpu mem-per-gpu mincpus network
                  nodefile nodelist nodes ntasks ntasks-per-core ntasks-per-gpu ntasks-per-node
                  ntasks-per-socket overcommit oversubscribe partition relative resv-ports segment
                  sockets-per-node spread-job spread-segments switches thread-spec threads-per-core
                  tmp tres-bind tres-per-task use-min-nodes
                  """));

  private ComponentOptions() {}

  /** Adds the options of the next component to {@code components}: its layers, weakest first. */
  public static void addNext(List<JobOptions> components, JobOptions... layers) {
    JobOptions next = new JobOptions(layers[0].run());
    if (!components.isEmpty()) {
      next.overrideWith(carriedFrom(List.of(components.get(components.size() - 1))));
    }
    for (JobOptions layer : layers) {
      next.overrideWith(layer);
    }
    components.add(next);
  }

  /** The options of {@code components} that carry over. Of two values the later one wins. */
  public static JobOptions carriedFrom(List<JobOptions> components) {
    JobOptions carried = new JobOptions(components.get(0).run());
    components.forEach(carried::overrideWith);
    for (JobOption option : JobOption.values()) {
      if (!carriesOver(option)) {
        carried.drop(option);
      }
    }
    return carried;
  }

  static boolean carriesOver(JobOption option) {
    return !NOT_CARRIED.contains(option.longName().substring("--".length()));
  }
}
