package ctldsim.commands.submit.options;

import com.google.common.base.CharMatcher;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.Ranges;
import ctldsim.protocol.accounting.TresPerTask;
import ctldsim.protocol.job.HetEnvironment;
import ctldsim.protocol.job.HetPlace;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * What an srun asks of one component: one of the parts between its colons, or one of the components
 * that such a part names with {@code --het-group}. A plain srun has one part, for offset 0.
 *
 * @param words the program and its arguments
 */
public record SrunPart(int offset, JobOptions options, ImmutableList<String> words) {

  /** The parts of a command line, by offset. One without a program takes that of the next. */
  public static List<SrunPart> readAll(OptionReader reader, CommandRun run) {
    List<SrunPart> parts = new ArrayList<>();
    List<JobOptions> components = new ArrayList<>();
    ImmutableList<String> rest = run.arguments();
    for (int place = 0; ; place++) {
      JobOptions typed = new JobOptions(run);
      rest = reader.read(rest, typed);
      int colon = rest.indexOf(":");
      for (int offset : offsetsOf(typed, place).asList()) {
        ComponentOptions.addNext(
            components, reader.inherited(run, variablesFor(offset, run)), typed);
        refuseLeadersCpus(components);
        parts.add(
            new SrunPart(
                offset,
                components.get(components.size() - 1),
                colon < 0 ? rest : rest.subList(0, colon)));
      }
      if (colon < 0) {
        return completed(parts);
      }
      rest = rest.subList(colon + 1, rest.size());
    }
  }

  /**
   * A later part trips over the {@code -c} of the leader, unless its component has its own
   * (scenario leaders-options-leak-into-later-components).
   */
  private static void refuseLeadersCpus(List<JobOptions> components) {
    JobOptions last = components.get(components.size() - 1);
    String perTask = last.text(JobOption.TRES_PER_TASK).orElse("");
    if (components.size() > 1
        && components.get(components.size() - 2).isInherited(JobOption.CPUS_PER_TASK)
        && !last.has(JobOption.CPUS_PER_TASK)
        && last.isInherited(JobOption.TRES_PER_TASK)
        && TresPerTask.countsCpus(perTask)) {
      throw last.fatal(
          "cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=0 != SLURM_TRES_PER_TASK="
              + perTask);
    }
  }

  private static Map<String, String> variablesFor(int offset, CommandRun run) {
    return run.environment().containsKey("SLURM_HET_SIZE")
        ? HetEnvironment.seenBy(offset, run.environment())
        : run.environment();
  }

  private static ImmutableIntArray offsetsOf(JobOptions typed, int place) {
    String text = typed.text(JobOption.HET_GROUP).orElse(null);
    if (text == null) {
      return ImmutableIntArray.of(place);
    }
    String invalid = "Invalid --het-group value: " + text;
    String ranges = CharMatcher.anyOf("[]").trimFrom(text);
    if (!ranges.matches("\\d{1,3}(-\\d{1,3})?(,\\d{1,3}(-\\d{1,3})?)*")) {
      throw CommandFailure.error(
          "_parse_single_range: Invalid range: `" + ranges + "'\n" + invalid);
    }
    ImmutableIntArray offsets;
    try {
      offsets = ImmutableIntArray.copyOf(Ranges.parse(ranges).stream().sorted().distinct());
    } catch (InputException backwards) {
      throw CommandFailure.error(invalid);
    }
    if (offsets.get(offsets.length() - 1) >= HetPlace.MOST_COMPONENTS) {
      throw CommandFailure.error(invalid);
    }
    return offsets;
  }

  private static List<SrunPart> completed(List<SrunPart> parts) {
    Map<Integer, SrunPart> byOffset = new TreeMap<>();
    ImmutableList<String> words = ImmutableList.of();
    for (SrunPart part : Lists.reverse(parts)) {
      words = part.words.isEmpty() ? words : part.words;
      if (byOffset.put(part.offset, new SrunPart(part.offset, part.options, words)) != null) {
        throw part.options.fatal("Duplicate het groups in single srun not supported");
      }
    }
    return List.copyOf(byOffset.values());
  }

  /** The parts of one step write to the same files, and so append unless they are told not to. */
  public void appendByDefault() {
    if (!options.has(JobOption.OPEN_MODE)) {
      options.inherit(JobOption.OPEN_MODE, "append");
    }
  }

  /** Parts that divide one plain job among them do not each take its count of nodes. */
  public void forgetJobsNodeCount() {
    if (options.isInherited(JobOption.NODES)) {
      options.drop(JobOption.NODES);
    }
  }
}
