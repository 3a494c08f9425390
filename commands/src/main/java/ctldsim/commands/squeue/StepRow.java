package ctldsim.commands.squeue;

import static java.util.Comparator.comparing;
import static java.util.Comparator.comparingLong;

import ctldsim.commands.layout.SortKey;
import ctldsim.controller.Controller;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.step.Step;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;

/** One line of {@code squeue --steps}. */
record StepRow(Context context, JobStatus job, Step step) {
  static List<StepRow> list(Controller controller, JobFilter filter, SqueueOptions options) {
    Context context = controller.context();
    List<StepRow> rows = new ArrayList<>();
    for (Step step : controller.steps().all()) {
      context
          .jobs()
          .find(step.jobId())
          .filter(job -> filter.accepts(job.status(), step))
          .ifPresent(job -> rows.add(new StepRow(context, job.status(), step)));
    }
    for (SortKey key : SortKey.lastFirst(Objects.requireNonNullElse(options.sort, "P,i"))) {
      rows.sort(key.direct(by(key.letter())));
    }
    return rows;
  }

  private static Comparator<StepRow> by(char letter) {
    return switch (letter) {
      case 'i' -> comparing(StepRow::job, JobOrder.BY_ID).thenComparingLong(StepRow::rank);
      case 'j' -> comparing(row -> row.step.name());
      case 'l' -> comparingLong(row -> row.step.request().timeLimit());
      case 'M' -> comparingLong(StepRow::timeUsed);
      case 'N' -> comparing(row -> row.step.nodes(), JobOrder.BY_FIRST_NODE);
      case 'P' -> comparing(row -> row.step.partition());
      case 'S' -> comparingLong(row -> row.step.startTime());
      case 'u' -> comparing(row -> row.job.request().user().name());
      case 'U' -> comparingLong(row -> row.job.request().user().uid());
      default -> throw JobOrder.unknownKey(letter);
    };
  }

  /** Numbered steps come first, then the batch step, then the extern one. */
  private long rank() {
    return step.isNumbered() ? step.id() : (long) Integer.MAX_VALUE - step.id();
  }

  long timeUsed() {
    return context.now() - step.startTime();
  }
}
