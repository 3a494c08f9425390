package ctldsim.runner.explore;

import ctldsim.runner.scenario.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Makes a story as short and plain as it can be while it still does the same harm. */
final class Shrinker {
  private Shrinker() {}

  /**
   * The result can lose neither one element nor two neighbours, and no element can be a simpler
   * one.
   */
  static FaultStory shrink(FaultStory story, long plainSeed, Predicate<FaultStory> stillHarms) {
    FaultStory best = story;
    while (true) {
      Optional<FaultStory> better =
          simplifications(best, plainSeed).stream().filter(stillHarms).findFirst();
      if (better.isEmpty()) {
        return best;
      }
      best = better.get();
    }
  }

  private static List<FaultStory> simplifications(FaultStory story, long plainSeed) {
    List<FaultStory> stories = new ArrayList<>();
    List<StoryElement> elements = story.elements();
    if (story.seed() != plainSeed) {
      stories.add(new FaultStory(plainSeed, elements));
    }
    for (int place = elements.size() - 1; place >= 0; place--) {
      stories.add(story.replacing(place, List.of()));
      if (place > 0) {
        stories.add(story.replacing(place, List.of()).replacing(place - 1, List.of()));
      }
    }
    for (int place = 0; place < elements.size(); place++) {
      long together =
          place == 0 ? 0 : Math.min(pauseOf(elements.get(place - 1)), pauseOf(elements.get(place)));
      if (together > 0) {
        StoryElement joined =
            StoryElement.pause(pauseOf(elements.get(place - 1)) + pauseOf(elements.get(place)));
        stories.add(story.replacing(place, List.of()).replacing(place - 1, List.of(joined)));
      }
      for (StoryElement simpler : elements.get(place).simpler().get()) {
        stories.add(story.replacing(place, List.of(simpler)));
      }
    }
    return stories;
  }

  /** Its seconds if the element is a mere pause, and else 0. */
  private static long pauseOf(StoryElement element) {
    return element.steps().size() == 1 && element.steps().get(0) instanceof Action.Advance pause
        ? pause.seconds()
        : 0;
  }
}
