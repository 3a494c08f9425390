package ctldsim.runner.html;

import com.google.common.collect.Iterables;
import ctldsim.runner.html.Timeline.Lane;
import ctldsim.runner.html.Timeline.Span;
import java.util.ArrayList;
import java.util.List;

/** A lane while it is being recorded. */
final class Track {
  static final int MOST_SPANS = 500;

  private final String label;
  private final String subject;
  private final boolean nested;
  private final List<Span> spans = new ArrayList<>();

  Track(String label, String subject, boolean nested) {
    this.label = label;
    this.subject = subject;
    this.nested = nested;
  }

  void show(long time, SpanStyle look, String text) {
    show(new Span(time, look, text, subject));
  }

  /** Within one second only the last state is kept, except that a RUNNING span is never dropped. */
  void show(Span next) {
    if (spans.size() > MOST_SPANS) {
      return;
    }
    Span last = Iterables.getLast(spans, null);
    if (last != null
        && last.time() == next.time()
        && (last.look() != SpanStyle.RUNNING || next.look() == SpanStyle.RUNNING)) {
      spans.remove(spans.size() - 1);
      last = Iterables.getLast(spans, null);
    }
    if (last == null || last.look() != next.look() || !last.label().equals(next.label())) {
      spans.add(
          spans.size() < MOST_SPANS
              ? next
              : new Span(
                  next.time(),
                  SpanStyle.UNKNOWN,
                  "not drawn after " + MOST_SPANS + " changes",
                  subject));
    }
  }

  String subject() {
    return subject;
  }

  boolean changedAt(long time) {
    return !spans.isEmpty() && spans.get(spans.size() - 1).time() == time;
  }

  boolean hasEnded() {
    return !spans.isEmpty() && spans.get(spans.size() - 1).look().isFinal();
  }

  Lane lane() {
    return laneLabelled(label);
  }

  Lane laneLabelled(String shown) {
    return new Lane(shown, subject, nested, List.copyOf(spans));
  }
}
