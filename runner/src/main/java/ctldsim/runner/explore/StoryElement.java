package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import ctldsim.runner.scenario.Action;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;

/**
 * A part of a story that shrinking keeps or drops whole: a job, a wait, or a fault with its repair.
 *
 * @param narration empty if the steps speak for themselves
 * @param healing the steps that undo it, once the faults stop
 * @param simpler what shrinking may try in its place
 */
record StoryElement(
    String narration,
    List<Action> steps,
    List<Action> healing,
    Optional<BadBoot> boot,
    Supplier<List<StoryElement>> simpler) {
  private static final ImmutableList<Long> ROUND_WAITS = ImmutableList.of(5L, 30L, 60L, 120L, 300L);

  static StoryElement of(String narration, Action... steps) {
    return new StoryElement(narration, List.of(steps), List.of(), Optional.empty(), List::of);
  }

  static StoryElement of(String narration, BadBoot boot) {
    return new StoryElement(narration, List.of(), List.of(), Optional.of(boot), List::of);
  }

  static StoryElement pause(long seconds) {
    return of("", new Action.Advance(seconds))
        .orElse(
            () ->
                ROUND_WAITS.stream()
                    .filter(wait -> wait < seconds)
                    .map(StoryElement::pause)
                    .toList());
  }

  StoryElement healedBy(Action step) {
    return new StoryElement(narration, steps, List.of(step), boot, simpler);
  }

  StoryElement orElse(Supplier<List<StoryElement>> others) {
    return new StoryElement(narration, steps, healing, boot, others);
  }
}
