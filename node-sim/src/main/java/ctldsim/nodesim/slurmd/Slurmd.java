package ctldsim.nodesim.slurmd;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.error.Notice;
import ctldsim.common.journal.Actor;
import ctldsim.common.journal.Event;
import ctldsim.common.kernel.Scheduled;
import ctldsim.common.message.Boot;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.message.NodeShare;
import ctldsim.common.message.ReportedFeatures;
import ctldsim.common.version.Behaviour;
import ctldsim.nodesim.event.LedgerRefused;
import ctldsim.nodesim.event.MachineOccupied;
import ctldsim.nodesim.event.SlurmdDied;
import ctldsim.nodesim.event.SlurmdStarted;
import ctldsim.nodesim.event.SlurmdWaits;
import ctldsim.nodesim.ledger.Bookings;
import ctldsim.nodesim.ledger.Decision;
import ctldsim.nodesim.ledger.Refusal;
import ctldsim.nodesim.ledger.Request;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The daemon of a machine that is up. Restarting it leaves the machine's jobs alone. */
public final class Slurmd {
  /** The last words of a slurmd that is no node. */
  public static final String NO_NODE = "Unable to determine this slurmd's NodeName";

  private static final long DEVICE_FILE_WAIT = 19;

  final MachineEnvironment world;
  final String node;
  private final Actor actor;
  private final List<JobShare> shares = new ArrayList<>(2);
  final NodeMessage.Receipt success;
  private final Boot boot;
  private final NodePrograms programs;

  final ScriptQueue serialScripts = new ScriptQueue();

  /** A change of features that needs no reboot makes this later than the real one. */
  private Boot reportedBoot;

  private ReportedFeatures features = ReportedFeatures.NONE;
  private Startup startup;
  private Bookings<JobRun> ledger;
  private boolean answers;
  private long startTime;
  private @Nullable Scheduled death;

  /** What waits for the end of a hang; null unless the machine hangs. */
  private @Nullable List<Runnable> held;

  /** Makes the daemon without starting it. */
  public Slurmd(MachineEnvironment world, Boot boot, Startup startup, NodePrograms programs) {
    this.world = world;
    this.node = startup.node.name();
    this.actor = Actor.node(node);
    this.boot = boot;
    this.reportedBoot = boot;
    this.programs = programs;
    this.startup = startup;
    ledger = new Bookings<>(startup.ledgerAdapter.inventory());
    success = new NodeMessage.Receipt(node, boot, false);
  }

  /** Starts afresh and registers, unless something in {@code outcome} stops it. */
  public void start(Startup outcome, SlurmdStart occasion) {
    cancelPending();
    if (outcome.missingFile.isPresent()) {
      String file = outcome.missingFile.get();
      fallSilent();
      record(new SlurmdWaits(node, file));
      warnUnlessIntended(outcome, file);
      death =
          world
              .loop()
              .after(
                  DEVICE_FILE_WAIT,
                  () ->
                      die(
                          ImmutableList.of(),
                          "can't stat gres.conf file " + file + ": No such file or directory"));
    } else if (outcome.fatal.isPresent()) {
      fallSilent();
      die(outcome.remarks, outcome.fatal.get());
    } else {
      adopt(outcome);
      startTime = world.loop().now();
      record(new SlurmdStarted(node, world.version(), outcome.hardware, outcome.remarks));
      prepare(occasion);
    }
  }

  private void prepare(SlurmdStart occasion) {
    if (occasion == SlurmdStart.ADOPTED) {
      features = programs.knownFeatures(startup);
      answers = true;
      return;
    }
    boolean checks =
        occasion != SlurmdStart.RECONFIGURED
            && !startup.site.config().slurm().has(ConfWord.CHECK_REBOOT_ONLY);
    if (checks && occasion == SlurmdStart.FRESH) {
      programs.checkHealth(startup, null, this::announce);
      return;
    }
    announce();
    if (checks) {
      checkHealth(null);
    }
  }

  /** Asks the helpers for the active features, and makes the first registration. */
  private void announce() {
    queryFeatures(
        () -> {
          answers = true;
          world.send(
              startup.addsItself
                  ? new NodeMessage.SelfRegistration(startup.node, registration())
                  : registration());
        });
  }

  private void queryFeatures(Runnable then) {
    programs.queryFeatures(
        startup,
        found -> {
          features = found;
          whenAwake(then);
        });
  }

  public void checkHealth(@Nullable Boolean healthy) {
    programs.checkHealth(startup, healthy, () -> {});
  }

  /**
   * Has the helpers set {@code wanted}, and then runs {@code reboot} unless they are all
   * rebootless. In that case, or if a helper fails, slurmd registers as if it had just booted.
   */
  public void changeFeatures(ImmutableList<String> wanted, Runnable reboot) {
    programs.setFeatures(
        startup,
        wanted,
        succeeded -> {
          if (succeeded
              && (wanted.isEmpty()
                  || startup.site.config().slurm().helpers().needsReboot(wanted))) {
            reboot.run();
            return;
          }
          reportedBoot = new Boot(boot.number(), world.loop().now());
          if (succeeded) {
            queryFeatures(this::register);
          } else {
            register();
            world.send(new NodeMessage.FeaturesFailed(node, wanted));
          }
        });
  }

  /** Ends the daemon, and leaves the machine on. */
  public void shutDown() {
    cancelPending();
    fallSilent();
  }

  public String node() {
    return node;
  }

  /** Ends the daemon, because it no longer has a node. */
  public void failAsUndeclared() {
    shutDown();
    die(ImmutableList.of(), NO_NODE);
  }

  /** The machine is gone, and with it all that ran there. */
  public void vanish() {
    cancelPending();
    serialScripts.clear();
    if (answers()) {
      fallSilent();
    }
    ImmutableList.copyOf(shares).forEach(JobShare::vanish);
  }

  /** No message reaches the daemon or leaves it until {@link #goOn}. */
  public void hang() {
    if (answers()) {
      world.send(new NodeMessage.FellSilent(node));
    }
    held = new ArrayList<>();
  }

  /**
   * Ends a hang. slurmd registers, since a controller that has set its node DOWN no longer pings
   * it.
   */
  public void goOn() {
    List<Runnable> waiting = requireNonNull(held);
    held = null;
    if (answers) {
      register();
    }
    waiting.forEach(Runnable::run);
  }

  void whenAwake(Runnable action) {
    if (held == null) {
      action.run();
    } else {
      held.add(action);
    }
  }

  void add(JobShare share) {
    shares.add(share);
    if (shares.size() == 1) {
      record(new MachineOccupied(node, /* busy= */ true));
    }
  }

  void remove(JobShare share) {
    if (shares.remove(share) && shares.isEmpty()) {
      record(new MachineOccupied(node, /* busy= */ false));
    }
  }

  public void register() {
    world.send(registration());
  }

  public NodeMessage.Registration registration() {
    ImmutableList<JobRun> runs =
        shares.stream().map(share -> share.job.run).collect(toImmutableList());
    return new NodeMessage.Registration(
        node,
        reportedBoot,
        startTime,
        startup.hardware,
        startup.devices.inventories(),
        features,
        runs);
  }

  public boolean answers() {
    return answers && held == null;
  }

  public NodeMessage.Receipt receipt(boolean failed) {
    return failed ? new NodeMessage.Receipt(node, boot, true) : success;
  }

  /** The active reservations, by the run that owns them. */
  public Map<JobRun, Request> reservations() {
    return ledger.reservations();
  }

  Startup startup() {
    return startup;
  }

  @Nullable JobShare shareOf(RunningJob job) {
    for (JobShare share : shares) {
      if (share.job == job) {
        return share;
      }
    }
    return null;
  }

  /** Books a job's share in the ledger, and returns it less any device that the ledger refused. */
  NodeShare book(JobRun run, NodeShare share) {
    Decision decision = ledger.reserve(run, requestFor(share));
    if (decision.granted()) {
      return share;
    }
    if (isOverbookedBySuspension(decision)) {
      ledger.reserve(
          run, requestFor(new NodeShare(node, 0, 0, share.cores(), share.memory(), share.gres())));
      return share;
    }
    LedgerRefused refusal = new LedgerRefused(node, run, decision.refusals());
    record(refusal);
    boolean devicesOnly = decision.refusals().equals(EnumSet.of(Refusal.NO_DEVICE));
    if (!devicesOnly || world.version().has(Behaviour.BINDS_GRES_IN_PLACE)) {
      world
          .notices()
          .accept(
              Notice.warning(
                  null,
                  refusal.describe()
                      + "; unless the node was not told of a change to the configuration, this is a bug in ctldsim"));
    }
    if (!decision.refusals().contains(Refusal.NO_DEVICE)) {
      return share;
    }
    NodeShare bare = share.withGres(ImmutableList.of());
    ledger.reserve(run, requestFor(bare));
    return bare;
  }

  private Request requestFor(NodeShare share) {
    return world.skipsRepeatedWork().getAsBoolean()
        ? startup.ledgerAdapter.sharedRequestFor(share)
        : startup.ledgerAdapter.requestFor(share);
  }

  /** A job that gets the CPUs of a suspended one is booked without them. */
  private boolean isOverbookedBySuspension(Decision decision) {
    return EnumSet.of(Refusal.TOO_FEW_CPUS, Refusal.NO_SLOT).containsAll(decision.refusals())
        && (world.config().get().slurm().has(ConfWord.GANG)
            || shares.stream().anyMatch(share -> share.job.wasEverSuspended()));
  }

  void release(JobRun run) {
    ledger.release(run);
  }

  void record(Event event) {
    world.journal().record(actor, event);
  }

  /**
   * Carries over the ledger's reservations that fit the new devices. The others' jobs run on too.
   */
  private void adopt(Startup outcome) {
    startup = outcome;
    if (!Objects.equals(ledger.inventory(), outcome.ledgerAdapter.inventory())) {
      Map<JobRun, Request> held = ledger.reservations();
      ledger = new Bookings<>(outcome.ledgerAdapter.inventory());
      held.forEach(ledger::reserve);
    }
  }

  /**
   * Warns of a missing device file if the scenario describes no GPUs, which is likely an oversight.
   */
  private void warnUnlessIntended(Startup outcome, String file) {
    if (!outcome.machine.hasDescribedGpus() && outcome.site.filesWarnedOf.add(file)) {
      world
          .notices()
          .accept(
              Notice.warning(
                  outcome.node.location(),
                  "slurmd cannot start on "
                      + node
                      + ": gres.conf names "
                      + file
                      + ", but the machine has only the GPUs of its Gres=, from /dev/nvidia0 up; describe its gpus under the scenario's nodes"));
    }
  }

  private void die(ImmutableList<String> remarks, String cause) {
    record(new SlurmdDied(node, remarks, cause));
  }

  private void fallSilent() {
    answers = false;
    world.send(new NodeMessage.FellSilent(node));
  }

  private void cancelPending() {
    programs.killAll();
    if (death != null) {
      death.cancel();
    }
  }
}
