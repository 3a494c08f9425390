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
  static Story shrink(Story story, long plainSeed, Predicate<Story> stillHarms) {
    Story best = story;
    while (true) {
      Optional<Story> better =
          simplifications(best, plainSeed).stream().filter(stillHarms).findFirst();
      if (better.isEmpty()) {
        return best;
      }
      best = better.get();
    }
  }

  private static List<Story> simplifications(Story story, long plainSeed) {
    List<Story> stories = new ArrayList<>();
    List<Move> moves = story.moves();
    if (story.seed() != plainSeed) {
      stories.add(new Story(plainSeed, moves));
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
        Move joined = Move.pause(pauseOf(moves.get(place - 1)) + pauseOf(moves.get(place)));
        stories.add(story.replacing(place, List.of()).replacing(place - 1, List.of(joined)));
      }
      for (Move simpler : moves.get(place).simpler().get()) {
        stories.add(story.replacing(place, List.of(simpler)));
      }
    }
    return stories;
  }

  /** Its seconds if the move is a mere pause, and else 0. */
  private static long pauseOf(Move move) {
    return move.steps().size() == 1 && move.steps().get(0).action() instanceof Action.Advance pause
        ? pause.seconds()
        : 0;
  }
}
