package ctldsim.controller;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.annotations.VisibleForTesting;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.journal.Journal;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.User;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.core.PassRequests;
import ctldsim.controller.core.Timers;
import ctldsim.controller.dynamic.NodeCreator;
import ctldsim.controller.gres.GresKnowledge;
import ctldsim.controller.gres.HoldingText;
import ctldsim.controller.health.HealthChecks;
import ctldsim.controller.health.NodeControl;
import ctldsim.controller.health.Pings;
import ctldsim.controller.health.RegisteredJobsCheck;
import ctldsim.controller.health.Registrar;
import ctldsim.controller.job.JobTable;
import ctldsim.controller.node.NodeTable;
import ctldsim.controller.node.SavedNode;
import ctldsim.controller.partition.PartitionTable;
import ctldsim.controller.plugin.SubmitPlugins;
import ctldsim.controller.power.PowerScan;
import ctldsim.controller.power.PowerSettings;
import ctldsim.controller.preempt.PreemptionPolicy;
import ctldsim.controller.rpc.ControllerParts;
import ctldsim.controller.rpc.RequestTable;
import ctldsim.controller.state.Context;
import ctldsim.controller.step.Steps;
import ctldsim.controller.topology.ExclusiveUnits;
import ctldsim.controller.topology.TopologyTable;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.Slurmctld;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of slurmctld, from its start to its stop. A restart or a reconfigure makes a new one. */
public final class Controller implements Slurmctld {
  private final Context context;
  private final JobLifecycle jobs;
  private final Steps steps;
  private final PowerSettings power;
  private final Pings pings;
  private final NodeMessageHandler inbox;
  private final Scheduling scheduling;
  private final RequestTable requests;
  @VisibleForTesting final ControllerParts parts;

  private Controller(ControllerEnvironment world, SiteConfig config, SavedState saved) {
    Journal journal = world.journal();
    UnsavedState unsaved = saved.unsaved();
    NodeTable nodes =
        new NodeTable(
            journal,
            world.loop(),
            config.slurm(),
            unsaved == null ? Recovery.nodesOf(config.slurm(), saved) : unsaved.nodes());
    JobTable jobTable = new JobTable(journal, saved.nextJobId(), saved.jobs());
    PartitionTable partitions =
        new PartitionTable(
            journal,
            nodes,
            config.slurm(),
            unsaved == null ? config.slurm().partitions() : unsaved.partitions());
    TopologyTable topologies = new TopologyTable(nodes, config.slurm());
    DeferredPasses passes = new DeferredPasses();
    context =
        new Context(
            world.loop(),
            world.loop().effort(),
            new Timers(
                world.loop(),
                journal,
                unsaved == null ? world.loop().now() : unsaved.lastJobCheck()),
            journal,
            world.version(),
            world.shortcuts(),
            config,
            jobTable,
            nodes,
            partitions,
            topologies,
            new ExclusiveUnits(topologies, jobTable, nodes, partitions),
            passes,
            world.toNodes(),
            world.toClients());
    config.startupLog().forEach(context::log);
    Recovery.restore(context, saved);
    GresKnowledge gres =
        new GresKnowledge(context, saved.nodes().stream().anyMatch(SavedNode::hasGpuFiles));
    gres.resetCloudNodes();
    Recovery.restoreDevices(context, saved);

    PreemptionPolicy preemption = new PreemptionPolicy(context, world.accounting());
    TresCatalog catalog = new TresCatalog(context);
    jobs = new JobLifecycle(context, catalog, preemption);
    steps = new Steps(context, saved.steps());
    scheduling = new Scheduling(context, world, saved, jobs, catalog, preemption);
    passes.target = scheduling;
    if (unsaved == null) {
      scheduling.policies.licenses().reviewSavedJobs();
    }

    power = new PowerSettings(context);
    HoldingText holdingText = new HoldingText(context, gres);
    pings = new Pings(context, jobs.fate);
    NodeControl nodeControl = new NodeControl(context, jobs.fate, pings, gres);
    RegisteredJobsCheck registeredJobs =
        new RegisteredJobsCheck(context, power, jobs.fate, jobs.cleanup, pings);
    HealthChecks healthChecks = context.conf().checksHealth() ? new HealthChecks(context) : null;
    inbox =
        new NodeMessageHandler(
            context,
            jobs,
            new Registrar(context, power, gres, jobs.fate, registeredJobs, healthChecks),
            pings,
            steps,
            nodeControl,
            healthChecks);
    PowerScan.start(context, power, jobs.fate, pings::takeUpAgain);
    parts =
        new ControllerParts(
            context,
            new SubmitPlugins(context, world.accounting(), world.submitPlugins()),
            scheduling.submitter,
            jobs.ender,
            jobs.requeuer,
            jobs.suspender,
            jobs.resizer,
            jobs.arrays,
            scheduling.dependencies,
            scheduling.queue,
            scheduling.priorities,
            steps,
            nodeControl,
            new NodeCreator(context, gres),
            power,
            world.reconfigure(),
            holdingText,
            scheduling.policies.accounting(),
            world.accounting(),
            scheduling.policies.reservations(),
            scheduling.policies.licenses(),
            preemption,
            catalog);
    requests = new RequestTable(parts);
  }

  /** Starts a controller from {@code saved}, or a first one if that is null. */
  public static Controller start(
      ControllerEnvironment world, SiteConfig config, @Nullable SavedState saved) {
    return start(world, config, saved, /* reconfigure= */ false);
  }

  /** The same, and with {@code reconfigure} every slurmd reads its configuration again too. */
  public static Controller start(
      ControllerEnvironment world,
      SiteConfig config,
      @Nullable SavedState saved,
      boolean reconfigure) {
    Controller controller =
        new Controller(
            world,
            config,
            saved != null ? saved : SavedState.empty(config.slurm().number(ConfKey.FIRST_JOB_ID)));
    controller.parts.plugins().start(controller);
    controller.jobs.cleanup.resume();

    UnsavedState unsaved = saved == null ? null : saved.unsaved();
    if (unsaved == null) {
      controller.pings.askForRegistration(controller.context.nodes().all(), reconfigure);
    } else {
      controller.scheduling.goOnFrom(unsaved, controller.context.jobs());
    }
    controller.scheduling.request();
    return controller;
  }

  /** Stops every timer. The controller must not be used afterwards. */
  public SavedState stop() {
    context.timers().stop();
    return new SavedState(
        context.jobs().nextId(),
        context.jobs().save(),
        context.nodes().all().stream().map(SavedNode::of).collect(toImmutableList()),
        steps.save(),
        parts.reservations().save(),
        parts.priorities().save(),
        /* unsaved= */ null);
  }

  public void receive(NodeMessage message) {
    message.deliverTo(inbox);
  }

  @Override
  @CanIgnoreReturnValue
  public <R> R handle(User caller, SlurmRequest<R> request) {
    return requests.handle(caller, request);
  }

  @Override
  @CanIgnoreReturnValue
  public <R> R handle(User caller, SlurmRequest<R> request, Consumer<String> toUser) {
    return parts.plugins().withMessagesTo(toUser, () -> handle(caller, request));
  }

  public Inspector inspector() {
    return new Inspector(context, power);
  }

  /** Parts may ask for a pass before the scheduler exists. The first pass covers those requests. */
  private static final class DeferredPasses implements PassRequests {
    @Nullable PassRequests target;

    @Override
    public void request() {
      if (target != null) {
        target.request();
      }
    }

    @Override
    public void showPlans() {
      if (target != null) {
        target.showPlans();
      }
    }

    @Override
    public void runAtOnce() {
      if (target != null) {
        target.runAtOnce();
      }
    }

    @Override
    public void somethingChanged() {
      if (target != null) {
        target.somethingChanged();
      }
    }
  }
}
