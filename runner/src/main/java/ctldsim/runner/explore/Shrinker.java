package ctldsim.runner.explore;

import ctldsim.runner.scenario.Action;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;

/** Makes a story as short and plain as it can be while it still does the same harm. */
final class Shrinker {
  private Shrinker() {}

  /** The result can lose neither one move nor two neighbours, and no move can be a simpler one. */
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
    List<StoryElement> moves = story.moves();
    if (story.seed() != plainSeed) {
      stories.add(new FaultStory(plainSeed, moves));
    }
    for (int place = moves.size() - 1; place >= 0; place--) {
      stories.add(story.replacing(place, List.of()));
      if (place > 0) {
        stories.add(story.replacing(place, List.of()).replacing(place - 1, List.of()));
      }
    }
    for (int place = 0; place < moves.size(); place++) {
      long together =
          place == 0 ? 0 : Math.min(pauseOf(moves.get(place - 1)), pauseOf(moves.get(place)));
      if (together > 0) {
        StoryElement joined =
            StoryElement.pause(pauseOf(moves.get(place - 1)) + pauseOf(moves.get(place)));
        stories.add(story.replacing(place, List.of()).replacing(place - 1, List.of(joined)));
      }
      for (StoryElement simpler : moves.get(place).simpler().get()) {
        stories.add(story.replacing(place, List.of(simpler)));
      }
    }
    return stories;
  }

  /** Its seconds if the move is a mere pause, and else 0. */
  private static long pauseOf(StoryElement move) {
    return move.steps().size() == 1 && move.steps().get(0) instanceof Action.Advance pause
        ? pause.seconds()
        : 0;
  }
}
