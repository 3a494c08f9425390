package ctldsim.runner.html;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import ctldsim.common.kernel.ClockStart;
import ctldsim.runner.html.Timeline.Reply;
import ctldsim.simulation.why.Answer;
import ctldsim.simulation.why.Why;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Asks {@code why} as the story goes on, since a page cannot ask later. */
final class RecordedAnswers {
  private static final int MOST_QUESTIONS = 20_000;
  private static final int MOST_CHARACTERS = 1_000_000;
  private static final int MOST_CAUSES = 12;

  /** The "(in 3m26s)" after a moment, which would be wrong a second later. */
  private static final Pattern COUNTDOWN = Pattern.compile("(?<=:\\d\\d) \\(in [0-9dhms]+\\)");

  private record Question(Track track, Function<Why, Optional<Answer>> ask, List<Reply> replies) {}

  private final Map<String, Question> questions = new LinkedHashMap<>();
  private final Set<String> changed = new HashSet<>();
  private final Set<String> notes;
  private int asked;
  private long characters;
  private @Nullable Long stoppedAt;

  private ClockStart start = ClockStart.DEFAULT;

  RecordedAnswers(Set<String> notes) {
    this.notes = notes;
  }

  /** Has the subject of {@code track} asked about next time, and from then on until it ends. */
  void follow(Track track, Function<Why, Optional<Answer>> ask) {
    questions.computeIfAbsent(
        track.subject(), unused -> new Question(track, ask, new ArrayList<>()));
    changed.add(track.subject());
  }

  /** Has even what has ended asked about next time, as when the controller stops or starts. */
  void doubtAll() {
    changed.addAll(questions.keySet());
  }

  /** Asks about all whose answer can have changed, for as long as the page has room. */
  void askAboutUnsettled(long time, Why why) {
    if (asked < MOST_QUESTIONS && characters < MOST_CHARACTERS) {
      questions.values().stream()
          .filter(question -> isUnsettled(question.track(), time))
          .forEach(question -> ask(time, why, question));
      changed.clear();
    } else if (stoppedAt == null) {
      stoppedAt = time;
      notes.add("The story is long, so why has answers only for its first part and for its end.");
    }
  }

  private boolean isUnsettled(Track track, long time) {
    return !track.hasEnded() || track.changedAt(time) || changed.contains(track.subject());
  }

  void askAboutAll(long time, Why why) {
    questions.values().forEach(question -> ask(time, why, question));
  }

  private void ask(long time, Why why, Question question) {
    asked++;
    Reply last = Iterables.getLast(question.replies(), null);
    question
        .ask()
        .apply(why)
        .map(answer -> reply(time, answer))
        .filter(reply -> last == null || !last.saysTheSameAs(reply))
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
    List<String> sentences =
        answer.sentences().stream()
            .map(sentence -> COUNTDOWN.matcher(sentence).replaceAll(""))
            .toList();
    return new Reply(time, answer.headline(), sentences, causes);
  }

  /** The first moment for which there was no room, if there was one. */
  @Nullable Long stoppedAt() {
    return stoppedAt;
  }

  Map<String, List<Reply>> bySubject() {
    return ImmutableMap.copyOf(Maps.transformValues(questions, Question::replies));
  }
}
