package ctldsim.runner.html;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.common.kernel.ClockStart;
import ctldsim.runner.html.Timeline.Reply;
import ctldsim.simulation.why.Answer;
import ctldsim.simulation.why.Why;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;

/** Asks {@code why} as the story goes on, since a page cannot ask later. */
final class RecordedAnswers {
  private static final int MOST_QUESTIONS = 20_000;
  private static final int MOST_CHARACTERS = 1_000_000;
  private static final int MOST_CAUSES = 12;

  private record Question(Track track, Function<Why, Optional<Answer>> ask, List<Reply> replies) {}

  private final Map<String, Question> questions = new LinkedHashMap<>();
  private final Set<String> notes;
  private int asked;
  private long characters;

  private ClockStart start = ClockStart.DEFAULT;

  RecordedAnswers(Set<String> notes) {
    this.notes = notes;
  }

  void follow(Track track, Function<Why, Optional<Answer>> ask) {
    questions.computeIfAbsent(
        track.subject(), unused -> new Question(track, ask, new ArrayList<>()));
  }

  /** Asks about all that has not ended earlier, for as long as the page has room. */
  void askAboutUnfinished(long time, Why why) {
    if (asked < MOST_QUESTIONS && characters < MOST_CHARACTERS) {
      questions.values().stream()
          .filter(question -> !question.track().hasEnded() || question.track().changedAt(time))
          .forEach(question -> ask(time, why, question));
    } else {
      notes.add("The story is long, so why has answers only for its first part and for its end.");
    }
  }

  void askAboutAll(long time, Why why) {
    questions.values().forEach(question -> ask(time, why, question));
  }

  private void ask(long time, Why why, Question question) {
    asked++;
    question
        .ask()
        .apply(why)
        .map(answer -> reply(time, answer))
        .ifPresent(
            reply -> {
              question.replies().add(reply);
              characters += reply.toString().length();
            });
  }

  void countFrom(ClockStart first) {
    start = first;
  }

  private Reply reply(long time, Answer answer) {
    List<Answer.Cause> causes =
        answer.causes().stream()
            .skip(Math.max(0, answer.causes().size() - MOST_CAUSES))
            .map(cause -> new Answer.Cause(start.secondsUntil(cause.time()), cause.text()))
            .toList();
    return new Reply(time, answer.headline(), answer.sentences(), causes);
  }

  Map<String, List<Reply>> bySubject() {
    return ImmutableMap.copyOf(Maps.transformValues(questions, Question::replies));
  }
}
