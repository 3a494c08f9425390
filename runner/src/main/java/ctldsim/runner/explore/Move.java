package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * What a story has or lacks as a whole: a job, a wait, or a fault with its undoing.
 *
 * @param narration empty if the steps speak for themselves
 * @param healing the steps that undo it, once the faults stop
 * @param simpler what shrinking may try in its place
 */
record Move(
    String narration,
    List<Line> steps,
    List<Line> healing,
    Optional<BadBoot> boot,
    Supplier<List<Move>> simpler) {
  private static final ImmutableList<Long> ROUND_WAITS = ImmutableList.of(5L, 30L, 60L, 120L, 300L);

  static Move of(String narration, Line... steps) {
    return new Move(narration, List.of(steps), List.of(), Optional.empty(), List::of);
  }

  static Move of(String narration, BadBoot boot) {
    return new Move(narration, List.of(), List.of(), Optional.of(boot), List::of);
  }

  static Move pause(long seconds) {
    return of("", Line.advance(seconds))
        .orElse(
            () -> ROUND_WAITS.stream().filter(wait -> wait < seconds).map(Move::pause).toList());
  }

  Move healedBy(Line step) {
    return new Move(narration, steps, List.of(step), boot, simpler);
  }

  Move orElse(Supplier<List<Move>> others) {
    return new Move(narration, steps, healing, boot, others);
  }
}
