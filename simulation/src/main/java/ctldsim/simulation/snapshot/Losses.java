package ctldsim.simulation.snapshot;

import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What cannot be restored as it was. Each cause makes one warning, however many it concerns. */
final class Losses {
  private static final int MOST_NAMED = 5;

  private record Cause(String noun, String text) {}

  private record Concerned(SourceLocation first, List<String> names) {}

  private final Map<Cause, Concerned> byCause = new LinkedHashMap<>();

  /** Notes that {@code text} holds for one job, node or the like, which {@code noun} says. */
  void add(String noun, Object name, SourceLocation location, String text) {
    byCause
        .computeIfAbsent(
            new Cause(noun, text), unused -> new Concerned(location, new ArrayList<>()))
        .names()
        .add(name.toString());
  }

  void report(Consumer<Notice> notices) {
    byCause.forEach(
        (cause, concerned) ->
            notices.accept(
                Notice.warning(
                    concerned.first(),
                    listed(cause.noun(), concerned.names()) + ": " + cause.text())));
  }

  private static String listed(String noun, List<String> names) {
    int named = Math.min(names.size(), MOST_NAMED);
    return noun
        + (names.size() > 1 ? "s " : " ")
        + String.join(", ", names.subList(0, named))
        + (names.size() > named ? " and " + (names.size() - named) + " more" : "");
  }
}
