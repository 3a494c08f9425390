package ctldsim.runner.scenario.play;

import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/**
 * What became of one scenario.
 *
 * @param problem absent if it passed
 * @param story empty unless it was asked for
 */
public record Verdict(
    String file,
    String name,
    Outcome outcome,
    Optional<Problem> problem,
    List<Notice> notices,
    List<StoryLine> story) {

  /** The verdict on a file that could not be read as a scenario. */
  public static Verdict unread(Path path, Throwable failure) {
    String file = path.toString();
    return new Verdict(
        file,
        String.valueOf(path.getFileName()),
        Outcome.of(failure),
        Optional.of(Problem.of(failure, SourceLocation.of(file))),
        List.of(),
        List.of());
  }
}
