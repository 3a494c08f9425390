package ctldsim.runner.html;

import ctldsim.runner.scenario.play.StoryLine;
import ctldsim.simulation.why.Answer;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One run of a scenario, as a page draws it. Times are seconds from its beginning.
 *
 * @param names what Slurm calls each subject that has a name beside its id, such as "job 1_3"
 * @param replies what {@code why} said of each subject, whenever that changed
 * @param repliesStop from this moment on, if there is one, only the end has replies
 * @param notes what is left out
 */
record Timeline(
    long end,
    List<Lane> nodes,
    List<Lane> jobs,
    Map<String, String> names,
    Map<String, List<Reply>> replies,
    @Nullable Long repliesStop,
    List<StoryLine> story,
    List<String> notes) {
  /** A row. Its {@code subject} is what follows {@code why}, such as "job 1". */
  record Lane(String label, String subject, boolean nested, List<Span> spans) {}

  /** A state, which lasts until the next span of its lane. */
  record Span(long time, SpanStyle look, String label, String subject) {}

  record Reply(long time, String headline, List<String> sentences, List<Answer.Cause> causes) {
    boolean saysTheSameAs(Reply other) {
      return equals(new Reply(time, other.headline, other.sentences, other.causes));
    }
  }
}
