package ctldsim.runner.diff;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.collect.Sets;
import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.Clock;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * How two runs of a scenario differ.
 *
 * @param parting empty if the same events happen at the same times in both
 * @param end the moment at which both are looked at: when the longer story is over
 */
public record Difference(
    Variant first,
    Variant second,
    Optional<FirstDifference> parting,
    long end,
    ImmutableList<FinalStates> jobs,
    ImmutableList<FinalStates> nodes) {
  /** The first second in which the two differ, with what then happens in only one of them. */
  public record FirstDifference(
      long time, ImmutableList<String> first, ImmutableList<String> second) {}

  /** How a job or a node ends in both. A side on which it does not exist is empty. */
  public record FinalStates(String name, Optional<FinalState> first, Optional<FinalState> second) {
    public boolean differ() {
      return !first.map(FinalState::summary).equals(second.map(FinalState::summary));
    }
  }

  /** Plays both. If neither gets through its steps, the input is wrong. */
  public static Difference between(Variant first, Variant second) {
    first.play();
    second.play();
    if (first.stop().isPresent() && second.stop().isPresent()) {
      throw second.stop().get();
    }
    long end = Math.max(first.now(), second.now());
    first.passUntil(end);
    second.passUntil(end);
    return new Difference(
        first,
        second,
        parting(first.events(), second.events()),
        end,
        paired(FinalState.ofJobs(first), FinalState.ofJobs(second)),
        paired(FinalState.ofNodes(first), FinalState.ofNodes(second)));
  }

  public boolean differs() {
    return parting.isPresent()
        || first.stop().isPresent()
        || second.stop().isPresent()
        || !failedLines(first).equals(failedLines(second))
        || Stream.concat(jobs.stream(), nodes.stream()).anyMatch(FinalStates::differ);
  }

  private static List<Integer> failedLines(Variant variant) {
    return Lists.transform(variant.failedSteps(), failed -> failed.step().location().line());
  }

  private static Optional<FirstDifference> parting(List<Entry> first, List<Entry> second) {
    int same = 0;
    while (same < Math.min(first.size(), second.size())
        && first.get(same).time() == second.get(same).time()
        && first.get(same).event().describe().equals(second.get(same).event().describe())) {
      same++;
    }
    long time = Math.min(timeAt(first, same), timeAt(second, same));
    if (time == Clock.NEVER) {
      return Optional.empty();
    }
    ImmutableList<String> inFirst = during(first, same, time);
    ImmutableList<String> inSecond = during(second, same, time);
    FirstDifference own =
        new FirstDifference(time, without(inFirst, inSecond), without(inSecond, inFirst));
    boolean onlyOrderDiffers = own.first().isEmpty() && own.second().isEmpty();
    return Optional.of(onlyOrderDiffers ? new FirstDifference(time, inFirst, inSecond) : own);
  }

  private static ImmutableList<String> without(List<String> events, List<String> others) {
    Set<String> shared = new HashSet<>(others);
    return events.stream().filter(event -> !shared.contains(event)).collect(toImmutableList());
  }

  private static long timeAt(List<Entry> entries, int place) {
    return place < entries.size() ? entries.get(place).time() : Clock.NEVER;
  }

  private static ImmutableList<String> during(List<Entry> entries, int from, long time) {
    return entries.stream()
        .skip(from)
        .takeWhile(entry -> entry.time() == time)
        .map(entry -> entry.event().describe())
        .collect(toImmutableList());
  }

  private static <K> ImmutableList<FinalStates> paired(
      Map<K, FinalState> first, Map<K, FinalState> second) {
    return Sets.union(first.keySet(), second.keySet()).stream()
        .map(
            key ->
                new FinalStates(
                    key.toString(),
                    Optional.ofNullable(first.get(key)),
                    Optional.ofNullable(second.get(key))))
        .collect(toImmutableList());
  }
}
