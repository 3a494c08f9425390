package ctldsim.controller.power;

import com.google.common.base.Suppliers;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.journal.Actor;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.NodeShare;
import ctldsim.common.message.PowerProgram;
import ctldsim.controller.core.Timers;
import ctldsim.controller.job.Job;
import ctldsim.controller.job.JobListener;
import ctldsim.controller.lifecycle.JobFate;
import ctldsim.controller.node.Node;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeFlag;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * The scan that does all power work, with one call of each program for all its nodes. It looks only
 * at nodes that have changed, whose timer is over, or that a rate or an exclusion held back.
 */
public final class PowerScan implements JobListener {

  private final Context context;
  private final PowerRules rules;
  private final RebootRules reboots;
  private final Exclusions exclusions;
  private final RateLimit resumeRate;
  private final RateLimit suspendRate;
  private final ScanTimer timer;
  private final BitSet watched = new BitSet();
  private final NavigableMap<Long, List<Node>> timerEnds = new TreeMap<>();
  private final Set<Job> jobsToResume = new LinkedHashSet<>();
  private boolean heldByRate;

  private PowerScan(
      Context context, PowerSettings settings, JobFate fate, Consumer<Node> onRebootTimeout) {
    long interval = ScanTimer.setting(context.conf(), ConfWord.POWER_SAVE_INTERVAL);
    this.context = context;
    this.rules = new PowerRules(context, settings, fate);
    this.reboots = new RebootRules(context, settings, fate, onRebootTimeout);
    this.exclusions = new Exclusions(context, settings);
    settings.afterEachExclusion(this::exclusionsChanged);
    this.resumeRate =
        new RateLimit(context.clock(), context.conf().number(ConfKey.RESUME_RATE), interval);
    this.suspendRate =
        new RateLimit(context.clock(), context.conf().number(ConfKey.SUSPEND_RATE), interval);
    this.timer = new ScanTimer(context, interval, this::scan);
  }

  /**
   * Without a power program there is no scan, until a node is first marked for a reboot.
   *
   * @param onRebootTimeout hears of each node that has not come back from its reboot
   */
  public static void start(
      Context context, PowerSettings settings, JobFate fate, Consumer<Node> onRebootTimeout) {
    Runnable begin = () -> new PowerScan(context, settings, fate, onRebootTimeout).begin();
    SlurmConf conf = context.conf();
    if (conf.isSet(ConfKey.RESUME_PROGRAM)
        || conf.isSet(ConfKey.SUSPEND_PROGRAM)
        || conf.isSet(ConfKey.NODE_FEATURES_PLUGINS)
        || !conf.powerActions().isEmpty()
        || context.nodes().all().stream().anyMatch(node -> node.status().isMarkedForReboot())) {
      begin.run();
    } else {
      context.nodes().listeners().onStatus(new FirstReboot(context.timers(), begin));
    }
  }

  /** Waits for the first node that is marked for a reboot. */
  private static final class FirstReboot implements Consumer<Node> {
    private final Timers timers;
    private final Runnable then;
    private boolean seen;

    FirstReboot(Timers timers, Runnable then) {
      this.timers = timers;
      this.then = then;
    }

    @Override
    public void accept(Node node) {
      if (!seen && node.status().isMarkedForReboot()) {
        seen = true;
        // No listener or alarm can be added while the others are being told.
        timers.atEndOfSecond(Actor.POWER_SAVING, then);
      }
    }
  }

  private void begin() {
    watched.or(context.nodes().members());
    context.jobs().running().stream()
        .filter(job -> job.status().configuring())
        .forEach(jobsToResume::add);
    context.jobs().listen(Scope.RUNS, this);
    context.nodes().listeners().onMembership(exclusions);
    context.nodes().listeners().onChange(this::nodeChanged);
  }

  private void exclusionsChanged() {
    exclusions.regroup();
    watched.or(context.nodes().members());
    timer.nodeChanged();
  }

  private void nodeChanged(Node node) {
    watched.set(node.index());
    timer.nodeChanged();
  }

  @Override
  public void changed(Job job, JobChanged change) {
    if (change.started()) {
      if (change.after().configuring()) {
        jobsToResume.add(job);
      }
      powerDownOnIdle(job.allocation());
    } else if (change.stopped()) {
      jobsToResume.remove(job);
    }
  }

  /** PowerDownOnIdle sets POWER_DOWN as the job starts, so the node shows the flag while busy. */
  private void powerDownOnIdle(Allocation allocation) {
    Optional<Partition> partition = context.partitions().find(allocation.partition());
    if (partition.isPresent() && partition.get().conf().powerDownOnIdle()) {
      for (String name : allocation.nodes()) {
        Node node = context.nodes().get(name);
        if (!node.has(NodeFlag.POWER_DOWN)) {
          context
              .nodes()
              .change(node, node.status().with(NodeFlag.POWER_DOWN), NodeCause.POWER_DOWN_ON_IDLE);
        }
      }
    }
  }

  private void scan() {
    boolean scansInFull = !context.shortcuts().skipsRepeatedWork();
    if (scansInFull) {
      watched.or(context.nodes().members());
    }
    while (!timerEnds.isEmpty() && timerEnds.firstKey() <= context.now()) {
      timerEnds.pollFirstEntry().getValue().forEach(node -> watched.set(node.index()));
    }
    PowerCalls calls = new PowerCalls(context);
    heldByRate = false;
    // Under ResumeRate, the nodes of jobs go before those that scontrol asked for.
    jobsToResume.removeIf(job -> resumeFor(job, calls));
    Supplier<BitSet> keptUp = Suppliers.memoize(exclusions::keptUp);
    for (int index = watched.nextSetBit(0); index >= 0; index = watched.nextSetBit(index + 1)) {
      Node node = context.nodes().get(index);
      examine(node, keptUp).ifPresent(program -> calls.add(program, node));
      watchUntilDue(node);
    }
    calls.send();
    long nextTimerEnd = timerEnds.isEmpty() ? Clock.NEVER : timerEnds.firstKey();
    timer.scanFrom(heldByRate || scansInFull ? context.now() : nextTimerEnd);
  }

  /** Returns whether all of the job's nodes are now on their way. */
  private boolean resumeFor(Job job, PowerCalls calls) {
    for (NodeShare share : job.allocation().shares()) {
      Node node = context.nodes().get(share.node());
      if (rules.isNeededByJob(node)) {
        if (!takes(resumeRate)) {
          return false;
        }
        rules.resume(node);
        calls.add(PowerProgram.RESUME, node);
      }
    }
    return true;
  }

  private Optional<PowerProgram> examine(Node node, Supplier<BitSet> keptUp) {
    boolean timerIsOver = rules.timerEnd(node) <= context.now();
    if (PowerRules.isAskedUp(node) && takes(resumeRate)) {
      rules.resume(node);
      return Optional.of(PowerProgram.RESUME);
    }
    if (timerIsOver && node.has(NodeFlag.POWERING_UP)) {
      rules.failResume(node);
      return Optional.of(PowerProgram.RESUME_FAIL);
    }
    if (timerIsOver && node.has(NodeFlag.POWERING_DOWN)) {
      rules.finishPowerDown(node);
      return Optional.empty();
    }
    if (timerIsOver && node.has(NodeFlag.REBOOT_ISSUED)) {
      reboots.timeOut(node);
      return Optional.empty();
    }
    if (RebootRules.isDue(node)) {
      reboots.issue(node);
      return Optional.of(PowerProgram.REBOOT);
    }
    boolean goesDown =
        PowerRules.isAskedDown(node)
            || (timerIsOver && !exclusions.keepsByState(node) && !keptUp.get().get(node.index()));
    if (goesDown && takes(suspendRate)) {
      rules.suspend(node);
      return Optional.of(PowerProgram.SUSPEND);
    }
    return Optional.empty();
  }

  private boolean takes(RateLimit rate) {
    boolean taken = rate.tryToTake();
    heldByRate |= !taken;
    return taken;
  }

  private void watchUntilDue(Node node) {
    long end = rules.timerEnd(node);
    if (end > context.now()
        && !PowerRules.isAskedUp(node)
        && !PowerRules.isAskedDown(node)
        && !RebootRules.isDue(node)) {
      watched.clear(node.index());
      if (end < Clock.NEVER) {
        timerEnds.computeIfAbsent(end, time -> new ArrayList<>()).add(node);
      }
    }
  }
}
