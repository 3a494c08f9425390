package ctldsim.controller.step;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.error.InputException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.controller.topology.UnitIndex;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.accounting.TresPerTask;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.TresBind;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.step.AdmissionPhase;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepOutcome;
import ctldsim.protocol.step.StepRequest;
import ctldsim.protocol.step.StepRequestBuilder;
import ctldsim.protocol.step.StepShare;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;

/** Takes a request for a step through the phases of admission. Only the last changes anything. */
final class StepAdmission {
  /** Each task is a simulated process. */
  private static final long MOST_TASKS = 50_000;

  private static final SlurmError STEP_LIMIT = new SlurmError("Step limit reached for this job");
  private static final SlurmError BAD_TASK_COUNT =
      new SlurmError("Task count specification invalid");

  private static final SlurmError INVALID_FEATURE = new SlurmError("Invalid feature specification");

  private final Context context;

  StepAdmission(Context context) {
    this.context = context;
  }

  /**
   * Decides on {@code asked}, where {@code steps} is what its job has so far.
   *
   * @param numbering the steps of the job that hands out the ids
   */
  StepOutcome decide(StepRequest asked, JobSteps steps, JobSteps numbering) {
    AdmissionPhase phase = AdmissionPhase.AUTHORITY;
    try {
      Job job = authorize(asked, numbering);
      StepRequest request = asked.inheritingFrom(job.request()).withOneCountEach();
      phase = AdmissionPhase.DEMAND;
      if (!TresBind.isValidIn(request.submission())) {
        throw new Misfit(TresBind.INVALID, "its --tres-bind cannot be read");
      }
      if (!TresPerTask.isValidIn(asked.submission(), context.conf())) {
        throw new Misfit(
            TresBind.INVALID,
            "its --tres-per-task has what is neither CPUs, a GRES nor a license of AccountingStorageTRES");
      }
      StepRequest constrained = withoutNodesThatLackItsFeature(job, request);
      if (request.resources().overcommit()) {
        // Nothing else bounds its tasks, and laying out billions would take all memory.
        limitTasks(request.resources().tasks(), request.resources().maxNodes());
      }
      place(job, request, List.of(), 0);
      phase = AdmissionPhase.BACKING;
      requireBacking(job, numbering);
      phase = AdmissionPhase.CAPACITY;
      StepPlacement.Layout layout =
          place(job, constrained, request.overlap() ? List.of() : steps.live(), steps.nextNode());
      phase = AdmissionPhase.VALIDATION;
      validate(job, request, layout);
      int id = request.id().orElseGet(numbering::takeId);
      return new StepOutcome.Admitted(steps.lease(id, job, request, layout, context.now()));
    } catch (Misfit misfit) {
      return phase == AdmissionPhase.BACKING || phase == AdmissionPhase.CAPACITY
          ? new StepOutcome.Deferred(phase, misfit.evidence())
          : new StepOutcome.Refused(phase, misfit.error(), misfit.evidence());
    }
  }

  private Job authorize(StepRequest request, JobSteps steps) throws Misfit {
    Job job =
        context
            .jobs()
            .find(request.run().jobId())
            .orElseThrow(() -> new Misfit(SlurmError.INVALID_JOB_ID, "there is no such job"));
    if (!job.user().equals(request.user())) {
      throw new Misfit(SlurmError.ACCESS_DENIED, "the job belongs to " + job.user().name());
    }
    if (!job.run().equals(request.run())) {
      throw new Misfit(AdminErrors.ALREADY_DONE, "it is meant for an earlier run of the job");
    }
    if (job.status().isPending()) {
      throw new Misfit(AdminErrors.PENDING, "the job has not started");
    }
    if (job.status().isFinished()) {
      throw new Misfit(AdminErrors.ALREADY_DONE, "the job has ended");
    }
    if (request.id().orElse(steps.nextId()) >= context.conf().number(ConfKey.MAX_STEP_COUNT)) {
      throw new Misfit(STEP_LIMIT, "the job has had as many steps as MaxStepCount allows");
    }
    return job;
  }

  /**
   * A step's constraint is one feature, unless it repeats its job's. A step whose job has too few
   * nodes with that feature waits (scenario step-constraint-is-one-feature).
   */
  private StepRequest withoutNodesThatLackItsFeature(Job job, StepRequest request) throws Misfit {
    ResourceRequest asked = request.resources();
    String feature = asked.constraint();
    if (feature == null || feature.equals(job.request().resources().constraint())) {
      return request;
    }
    if (context.nodes().all().stream().noneMatch(node -> node.activeFeatures().contains(feature))) {
      throw new Misfit(INVALID_FEATURE, "no node has a feature named " + feature);
    }
    ImmutableList<String> excluded =
        Stream.concat(
                asked.excludedNodes().stream(),
                job.allocation().nodes().stream()
                    .filter(node -> !context.nodes().get(node).activeFeatures().contains(feature)))
            .collect(toImmutableList());
    return StepRequestBuilder.builder(request)
        .resources(asked.toBuilder().excludedNodes(excluded).build())
        .build();
  }

  private void requireBacking(Job job, JobSteps steps) throws Misfit {
    if (job.status().isSuspended()) {
      throw new Misfit(AdminErrors.DISABLED, "the job is suspended");
    }
    if (job.status().configuring()) {
      throw new Misfit(SlurmError.NODES_BUSY, "the job is still CONFIGURING");
    }
    for (String node : steps.nextId() == 0 ? job.allocation().nodes() : List.<String>of()) {
      if (context.nodes().get(node).has(NodeFlag.NOT_RESPONDING)) {
        throw new Misfit(SlurmError.NODES_BUSY, node + " is not responding");
      }
    }
  }

  private StepPlacement.Layout place(
      Job job, StepRequest request, Collection<Step> others, int firstNode) throws Misfit {
    Map<String, StepCapacity> rooms = new LinkedHashMap<>();
    for (NodeShare share : job.status().allocated().shares()) {
      rooms.put(share.node(), new StepCapacity(share, context.nodes().get(share.node()).shape()));
    }
    for (Step other : others) {
      for (StepShare held : other.holdsResources() ? other.shares() : List.<StepShare>of()) {
        StepCapacity room = rooms.get(held.node());
        if (room != null) {
          room.subtract(other, held);
        }
      }
    }
    boolean packs = context.conf().has(ConfWord.CR_PACK_NODES);
    List<StepCapacity> inNodeOrder = List.copyOf(rooms.values());
    ToIntFunction<StepCapacity> leafOf = leavesOf(job);
    return new StepPlacement(
            request, inNodeOrder, inTaskOrder(job, inNodeOrder, leafOf), leafOf, packs)
        .place(firstNode);
  }

  /** The topology by which the job's tasks are numbered, if there is one. */
  private Optional<UnitIndex> taskTopology(Job job) {
    boolean hasOrder = context.topologies().hasUnits() || context.topologies().current().fromYaml();
    return hasOrder && !context.conf().has(ConfWord.CR_NO_DIST_TOPO_BLOCK)
        ? context
            .partitions()
            .find(job.allocation().partition())
            .map(Partition::conf)
            .map(context.topologies()::of)
        : Optional.empty();
  }

  private ToIntFunction<StepCapacity> leavesOf(Job job) {
    UnitIndex units = taskTopology(job).orElse(null);
    return room -> units == null ? 0 : units.leafOf(context.nodes().get(room.node()).index());
  }

  /** Leaf by leaf or block by block, in the order of the topology's file. */
  private List<StepCapacity> inTaskOrder(
      Job job, List<StepCapacity> rooms, ToIntFunction<StepCapacity> leafOf) {
    return taskTopology(job)
        .<List<StepCapacity>>map(
            units ->
                ImmutableList.sortedCopyOf(
                    units.topology().ranksByName()
                        ? Comparator.comparing(StepCapacity::node, HostList.ORDER)
                        : Comparator.comparingInt(leafOf),
                    rooms))
        .orElse(rooms);
  }

  private void limitTasks(long tasks, int nodes) throws Misfit {
    if (tasks > nodes * context.conf().number(ConfKey.MAX_TASKS_PER_NODE)) {
      throw new Misfit(BAD_TASK_COUNT, "it has more tasks than MaxTasksPerNode allows");
    }
    if (tasks > MOST_TASKS) {
      throw new InputException("a step of " + tasks + " tasks passes the limit of " + MOST_TASKS);
    }
  }

  private void validate(Job job, StepRequest request, StepPlacement.Layout layout) throws Misfit {
    long tasks = layout.shares().stream().mapToLong(share -> share.tasks().length()).sum();
    limitTasks(tasks, layout.shares().size());
    boolean enforced =
        !Ascii.equalsIgnoreCase(
            context.conf().text(ConfKey.ENFORCE_PART_LIMITS).orElse("NO"), "NO");
    long maxTime =
        context
            .partitions()
            .find(job.allocation().partition())
            .map(partition -> partition.conf().maxTime())
            .orElse(SlurmTime.INFINITE);
    if (enforced && request.timeLimit() != SlurmTime.INFINITE && request.timeLimit() > maxTime) {
      throw new Misfit(SlurmError.INVALID_TIME_LIMIT, "its time limit is above MaxTime");
    }
  }
}
