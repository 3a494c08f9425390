package ctldsim.runner.scenario;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Range;
import ctldsim.common.message.PowerProgram;
import ctldsim.nodesim.cloud.Figure;
import ctldsim.nodesim.machine.MachineState;
import ctldsim.simulation.CommandLine;
import java.util.Optional;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Something that holds or does not. Whatever is null is not tested. */
public sealed interface Condition {
  <R> R testBy(Tester<R> tester);

  /** The controller's log has a line with {@code fragment}. */
  static Condition logHas(String fragment) {
    return new OfLog(fragment, /* present= */ true, Optional.empty());
  }

  /** A job has each of these values that is not null. */
  static Condition jobIs(
      long id, @Nullable String state, @Nullable String reason, @Nullable Integer restarts) {
    return new OfJob(
        id,
        OptionalInt.empty(),
        state,
        reason,
        null,
        null,
        null,
        null,
        null,
        restarts,
        null,
        null,
        null);
  }

  /** A node's state has all these words, and its reason is this one unless that is null. */
  static Condition nodeHas(String name, @Nullable String reason, String... words) {
    return new OfNode(name, null, ImmutableList.copyOf(words), ImmutableList.of(), reason, null);
  }

  /** A node's state has none of these words. */
  static Condition nodeLacks(String name, String... words) {
    return new OfNode(name, null, ImmutableList.of(), ImmutableList.copyOf(words), null, null);
  }

  /** Whoever tests conditions. */
  interface Tester<R> {
    R command(OfCommand condition);

    R log(OfLog condition);

    R program(OfProgram condition);

    R job(OfJob condition);

    R jobStep(OfJobStep condition);

    R node(OfNode condition);

    R machine(OfMachine condition);

    R bill(OfBill condition);
  }

  /** A command gives this result. */
  record OfCommand(CommandLine command, ExpectedResult result) implements Condition {
    @Override
    public <R> R testBy(Tester<R> tester) {
      return tester.command(this);
    }
  }

  /** The log of the controller, or of the slurmd of {@code node}, has or has not such a line. */
  record OfLog(String fragment, boolean present, Optional<String> node) implements Condition {
    @Override
    public <R> R testBy(Tester<R> tester) {
      return tester.log(this);
    }
  }

  /** These host lists are all of a program's calls so far. */
  record OfProgram(PowerProgram program, ImmutableList<String> calls) implements Condition {
    @Override
    public <R> R testBy(Tester<R> tester) {
      return tester.program(this);
    }
  }

  /** The fields of a job, or of one {@code task} of the array {@code id}. */
  record OfJob(
      long id,
      OptionalInt task,
      @Nullable String state,
      @Nullable String reason,
      @Nullable String partition,
      @Nullable Long cpus,
      @Nullable Long timeLimit,
      @Nullable String nodes,
      @Nullable String gres,
      @Nullable Integer restarts,
      @Nullable ImmutableList<String> history,
      @Nullable ImmutableMap<String, Long> deviceMemoryMax,
      @Nullable ImmutableMap<String, Long> deviceMemoryMin)
      implements Condition {
    /**
     * The other fields can change with the job's partition or its machines, and no event of its
     * own.
     */
    public boolean asksOnlyWhatTheJournalTells() {
      return timeLimit == null
          && gres == null
          && deviceMemoryMax == null
          && deviceMemoryMin == null;
    }

    @Override
    public <R> R testBy(Tester<R> tester) {
      return tester.job(this);
    }
  }

  /** The limits on a step's device memory, in bytes by region. */
  record OfJobStep(long jobId, int stepId, ImmutableMap<String, Long> deviceMemoryMax)
      implements Condition {
    @Override
    public <R> R testBy(Tester<R> tester) {
      return tester.jobStep(this);
    }
  }

  /** What a node's latest machine really is. */
  record OfMachine(String node, MachineState state) implements Condition {
    @Override
    public <R> R testBy(Tester<R> tester) {
      return tester.machine(this);
    }
  }

  /** Each of these figures of the machines' bill so far lies in its range. */
  record OfBill(ImmutableMap<Figure, Range<Double>> figures) implements Condition {
    @Override
    public <R> R testBy(Tester<R> tester) {
      return tester.bill(this);
    }
  }

  /** The fields of a node. */
  record OfNode(
      String name,
      @Nullable String state,
      ImmutableList<String> has,
      ImmutableList<String> lacks,
      @Nullable String reason,
      @Nullable ImmutableList<String> rails)
      implements Condition {
    @Override
    public <R> R testBy(Tester<R> tester) {
      return tester.node(this);
    }
  }
}
