package ctldsim.runner.scenario.play;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import ctldsim.common.process.User;
import ctldsim.nodesim.cloud.Bill;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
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
  static final String CONTROLLER_DOWN = "the controller is down";
  private static final int LOG_LINES_SHOWN = 8;

  private final BoundedSimulation bounded;
  private final Simulation simulation;
  private final EventLog eventLog;

  /** For each log condition, how many lines are known not to have its fragment. */
  private final Map<Condition.OfLog, Integer> searched = new HashMap<>();

  Conditions(BoundedSimulation bounded) {
    this.bounded = bounded;
    this.simulation = bounded.simulation();
    this.eventLog = bounded.eventLog();
  }

  @Override
  public Observation command(Condition.OfCommand condition) {
    CommandResult result = bounded.runWithinStep(condition.command());
    return new Observation(
        condition.result().isMetBy(result),
        result,
        () -> ResultDifferences.between(condition.result(), result));
  }

  @Override
  public Observation log(Condition.OfLog condition) {
    List<String> log = eventLog.log(condition.node().map(bounded::knownNode));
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
    return new JobConditions(simulation, eventLog).test(condition);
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
    MachineState state = simulation.machines().stateOf(bounded.knownNode(condition.node()));
    fields.value(
        "state",
        Ascii.toLowerCase(condition.state().name()),
        () -> Ascii.toLowerCase(state.name()));
    return fields.observation();
  }

  @Override
  public Observation bill(Condition.OfBill condition) {
    FieldComparison fields = new FieldComparison();
    Bill bill = eventLog.billAt(bounded.now());
    condition
        .figures()
        .forEach((figure, range) -> fields.number(figure.key(), range, figure.of(bill)));
    return fields.observation();
  }

  @Override
  public Observation node(Condition.OfNode condition) {
    String name = condition.name();
    if (!simulation.config().slurm().allowsDynamicNodes()) {
      bounded.knownNode(name);
    }
    FieldComparison fields = new FieldComparison();
    Optional<Slurmctld> slurmctld = simulation.slurmctld();
    if (slurmctld.isEmpty()) {
      fields.absent(CONTROLLER_DOWN);
      return fields.observation();
    }
    List<NodeView> found = slurmctld.get().handle(User.ROOT, ListNodes.named(List.of(name)));
    if (found.isEmpty()) {
      fields.absent("the controller has no node " + name);
      return fields.observation();
    }
    NodeStatus status = found.get(0).status();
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
