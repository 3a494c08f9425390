package ctldsim.commands.submit;

import ctldsim.commands.CommandRun;
import ctldsim.common.process.ExitStatus;
import ctldsim.protocol.step.CompleteStep;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepRequestBuilder;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Consumer;
import java.util.function.Function;

/**
 * The step of one srun, which is heterogeneous if it has several parts. They are created one after
 * another under one id, and launched together.
 */
final class StepGroup {
  /** For srun's own status, any signal outranks any exit code. */
  static final Comparator<ExitStatus> SIGNALS_LAST =
      Comparator.comparingInt(ExitStatus::signal).thenComparingInt(ExitStatus::code);

  /** Makes the request for a part, once those before it have {@code taken} their nodes. */
  interface PartRequest {
    StepRequest of(StepPart part, List<String> taken);
  }

  private final List<StepPart> parts;
  private final PartRequest requests;
  private final Function<StepPart, Map<String, String>> environments;
  private final Consumer<ExitStatus> onEnd;
  private final CommandRun run;
  private final List<CreatedStep> created = new ArrayList<>();
  private final List<StepTasks> launched = new ArrayList<>();
  private final List<ExitStatus> outcomes = new ArrayList<>();

  StepGroup(
      List<StepPart> parts,
      PartRequest requests,
      Function<StepPart, Map<String, String>> environments,
      Consumer<ExitStatus> onEnd) {
    this.parts = parts;
    this.requests = requests;
    this.environments = environments;
    this.onEnd = onEnd;
    this.run = parts.get(0).options().run();
  }

  void begin() {
    run.atExit(this::giveUp);
    createNext();
  }

  private void createNext() {
    StepPart part = parts.get(created.size());
    List<String> taken = created.stream().flatMap(each -> each.step().nodes().stream()).toList();
    StepRequestBuilder request = StepRequestBuilder.builder(requests.of(part, taken));
    if (!created.isEmpty()) {
      request.id(OptionalInt.of(created.get(0).step().id()));
    }
    new StepWait(
            part.options(),
            request.build(),
            (job, step) -> {
              created.add(new CreatedStep(part, job, step, taskCount(), taken.size()));
              if (created.size() < parts.size()) {
                createNext();
              } else {
                launch();
              }
            })
        .begin();
  }

  private void launch() {
    for (CreatedStep step : created) {
      launched.add(new StepTasks(step, this));
    }
    parts.forEach(part -> StepProgress.describeBinding(part.options()));
    run.onSignal(signal -> launched.forEach(tasks -> tasks.forward(signal)));
    for (int place = 0; place < parts.size(); place++) {
      CreatedStep step = created.get(place);
      launched
          .get(place)
          .launch(StepEnvironment.of(step, created, environments.apply(step.part())));
    }
  }

  boolean isHeterogeneous() {
    return parts.size() > 1;
  }

  int placeOf(StepPart part) {
    return parts.indexOf(part);
  }

  int taskCount() {
    return created.stream().mapToInt(each -> each.step().tasks()).sum();
  }

  /** {@code --kill-on-bad-exit} ends every part. */
  void terminateForFailedTask() {
    launched.forEach(StepTasks::terminateForFailedTask);
  }

  void partEnded(ExitStatus outcome) {
    outcomes.add(outcome);
    if (outcomes.size() == parts.size()) {
      onEnd.accept(Collections.max(outcomes, SIGNALS_LAST));
    }
  }

  /** A step does not outlive its srun, nor do the first parts of one that was never launched. */
  private void giveUp() {
    launched.forEach(StepTasks::abandon);
    if (launched.isEmpty()) {
      created.forEach(
          each -> Submitting.report(run, CompleteStep.of(each.step(), ExitStatus.SUCCESS)));
    }
  }
}
