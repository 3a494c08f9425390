package ctldsim.runner.scenario.play;

import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.node.NodeTable;
import ctldsim.nodesim.Machines;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedText;
import ctldsim.simulation.CommandResult;
import ctldsim.simulation.Simulation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;

/** Tests conditions. Only a command's own effects can change the simulation. */
final class Conditions implements Condition.Tester<Observation> {
  private static final String CONTROLLER_DOWN = "the controller is down";
  private static final int LOG_LINES_SHOWN = 8;

  private final BoundedSimulation stage;
  private final Simulation simulation;
  private final EventLog eventLog;

  /** For each log condition, how many lines are known not to have its fragment. */
  private final Map<Condition.OfLog, Integer> searched = new HashMap<>();

  Conditions(BoundedSimulation stage) {
    this.stage = stage;
    this.simulation = stage.simulation();
    this.eventLog = stage.eventLog();
  }

  /** The events that help to see why {@code condition} does not hold. */
  static RelevantEvents focusOf(Condition condition) {
    if (condition instanceof Condition.OfJob job) {
      return RelevantEvents.onJob(job.id());
    } else if (condition instanceof Condition.OfJobStep step) {
      return RelevantEvents.onJob(step.jobId());
    } else if (condition instanceof Condition.OfNode node) {
      return RelevantEvents.onNode(node.name());
    } else if (condition instanceof Condition.OfMachine machine) {
      return RelevantEvents.onNode(machine.node());
    } else if (condition instanceof Condition.OfCommand command) {
      return RelevantEvents.onSubjectOf(command.command());
    }
    return RelevantEvents.EVERYTHING;
  }

  @Override
  public Observation command(Condition.OfCommand condition) {
    CommandResult result = stage.run(condition.command());
    return new Observation(
        condition.result().isMetBy(result),
        result,
        () -> ResultDifferences.between(condition.result(), result));
  }

  @Override
  public Observation log(Condition.OfLog condition) {
    List<String> log = eventLog.log(condition.node().map(stage::knownNode));
    int place = searched.getOrDefault(condition, 0);
    while (place < log.size() && !ExpectedText.occursIn(condition.fragment(), log.get(place))) {
      place++;
    }
    searched.put(condition, place);
    Optional<String> match = place < log.size() ? Optional.of(log.get(place)) : Optional.empty();
    return new Observation(
        match.isPresent() == condition.present(),
        match,
        () ->
            match
                .map(line -> List.of("the log has the line: " + line))
                .orElseGet(() -> endOf(log)));
  }

  private static List<String> endOf(List<String> log) {
    List<String> lines = new ArrayList<>();
    lines.add(log.isEmpty() ? "the log is empty" : "the log has no such line, and ends with:");
    log.subList(Math.max(0, log.size() - LOG_LINES_SHOWN), log.size())
        .forEach(line -> lines.add("  " + line));
    return lines;
  }

  @Override
  public Observation program(Condition.OfProgram condition) {
    FieldComparison fields = new FieldComparison();
    fields.value("calls", condition.calls(), () -> eventLog.callsOf(condition.program()));
    return fields.observation();
  }

  @Override
  public Observation job(Condition.OfJob condition) {
    FieldComparison fields = new FieldComparison();
    Optional<Job> record =
        simulation.controller().flatMap(up -> find(up.context().jobs(), condition));
    // A finished job stays what it was when MinJobAge has removed its record.
    Optional<JobStatus> known =
        record
            .map(Job::status)
            .or(
                () ->
                    eventLog
                        .lastStatusOf(condition.id())
                        .filter(last -> last.isFinished() && condition.task().isEmpty()));
    if (known.isEmpty()) {
      fields.absent(
          simulation.controller().isEmpty() ? CONTROLLER_DOWN : "the controller knows no such job");
      return fields.observation();
    }
    JobStatus status = known.get();
    Optional<Allocation> held =
        Optional.ofNullable(status.isPending() ? null : status.allocation());
    fields.text("state", condition.state(), () -> status.shownState().name());
    fields.text(
        "reason",
        condition.reason() == null ? null : condition.reason().replace(' ', '_'),
        () -> record.map(job -> job.obstacle().reason().text().replace(' ', '_')).orElse(""));
    fields.text(
        "nodes",
        condition.nodes(),
        () -> held.map(all -> HostList.compress(all.nodes())).orElse(""));
    fields.text(
        "gres",
        condition.gres(),
        () -> held.isEmpty() ? "" : record.map(this::firstHolding).orElse(""));
    fields.value("restarts", condition.restarts(), status::restarts);
    fields.value("history", condition.history(), () -> eventLog.historyOf(status.id()));
    Machines machines = simulation.machines();
    fields.value(
        "dmem_max",
        condition.deviceMemoryMax(),
        () -> machines.deviceMemoryMax(status.id(), OptionalInt.empty()));
    fields.value(
        "dmem_min", condition.deviceMemoryMin(), () -> machines.deviceMemoryMin(status.id()));
    return fields.observation();
  }

  private static Optional<Job> find(JobTable jobs, Condition.OfJob condition) {
    if (condition.task().isEmpty()) {
      return jobs.find(condition.id());
    }
    return jobs.ofArray(condition.id()).stream()
        .filter(
            job ->
                requireNonNull(job.status().array()).tasks().contains(condition.task().getAsInt()))
        .findFirst();
  }

  private String firstHolding(Job job) {
    return simulation
        .controller()
        .orElseThrow()
        .holdingText()
        .onNode(job, job.allocation().shares().get(0));
  }

  @Override
  public Observation jobStep(Condition.OfJobStep condition) {
    FieldComparison fields = new FieldComparison();
    fields.value(
        "dmem_max",
        condition.deviceMemoryMax(),
        () ->
            simulation
                .machines()
                .deviceMemoryMax(condition.jobId(), OptionalInt.of(condition.stepId())));
    return fields.observation();
  }

  @Override
  public Observation machine(Condition.OfMachine condition) {
    FieldComparison fields = new FieldComparison();
    MachineState state = simulation.machines().stateOf(stage.knownNode(condition.node()));
    fields.value(
        "state",
        Ascii.toLowerCase(condition.state().name()),
        () -> Ascii.toLowerCase(state.name()));
    return fields.observation();
  }

  @Override
  public Observation bill(Condition.OfBill condition) {
    FieldComparison fields = new FieldComparison();
    Bill bill = eventLog.billAt(stage.now());
    condition
        .figures()
        .forEach((figure, range) -> fields.number(figure.key(), range, figure.of(bill)));
    return fields.observation();
  }

  @Override
  public Observation node(Condition.OfNode condition) {
    String name = stage.knownNode(condition.name());
    FieldComparison fields = new FieldComparison();
    Optional<NodeTable> nodes = simulation.controller().map(up -> up.context().nodes());
    if (nodes.isEmpty()) {
      fields.absent(CONTROLLER_DOWN);
      return fields.observation();
    }
    NodeStatus status = nodes.get().shownStatus(nodes.get().get(name));
    String state = status.text();
    List<String> words = Splitter.on('+').splitToList(state);
    fields.text("state", condition.state(), () -> state);
    condition.has().forEach(word -> fields.note(words.contains(word), "state", word, state));
    condition
        .lacks()
        .forEach(word -> fields.note(!words.contains(word), "state", "no " + word, state));
    fields.text(
        "reason",
        condition.reason(),
        () -> Optional.ofNullable(status.reason()).map(NodeReason::text).orElse(""));
    fields.value("rails", condition.rails(), () -> simulation.machines().rails(name));
    return fields.observation();
  }
}
