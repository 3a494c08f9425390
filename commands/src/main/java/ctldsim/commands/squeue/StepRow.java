package ctldsim.commands.squeue;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import com.google.common.collect.Lists;
import ctldsim.commands.layout.SortKey;
import ctldsim.commands.show.ListingStyle;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepView;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** One line of {@code squeue --steps}. */
record StepRow(String cluster, ListingStyle style, StepView view) {

  static List<StepRow> list(String cluster, List<StepView> steps, SqueueOptions options) {
    List<StepRow> rows =
        new ArrayList<>(Lists.transform(steps, step -> new StepRow(cluster, options.style, step)));
    for (SortKey key : SortKey.lastFirst(Objects.requireNonNullElse(options.sort, "P,i"))) {
      rows.sort(key.direct(by(key.letter())));
    }
    return rows;
  }

  private static Comparator<StepRow> by(char letter) {
    return switch (letter) {
      case 'i' -> comparing(StepRow::job, JobOrder.BY_ID).thenComparingLong(StepRow::rank);
      case 'j' -> comparing(row -> row.step().name());
      case 'l' -> comparingLong(row -> row.step().request().timeLimit());
      case 'M' -> comparingLong(row -> row.view.used());
      case 'N' -> comparing(row -> row.step().nodes(), JobOrder.BY_FIRST_NODE);
      case 'P' -> comparing(row -> row.step().partition());
      case 'S' -> comparingLong(row -> row.step().startTime());
      case 'u' -> comparing(row -> row.job().request().user().name());
      case 'U' -> comparingLong(row -> row.job().request().user().uid());
      default -> throw JobOrder.unknownKey(letter);
    };
  }

  /** Numbered steps come first, then the batch step, then the extern one. */
  private long rank() {
    return step().isNumbered() ? step().id() : (long) Integer.MAX_VALUE - step().id();
  }

  JobStatus job() {
    return view.job();
  }

  Step step() {
    return view.step();
  }
}
