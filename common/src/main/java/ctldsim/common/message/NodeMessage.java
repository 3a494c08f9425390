package ctldsim.common.message;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.process.ExitStatus;
import org.jspecify.annotations.Nullable;

/**
 * A message from the machines to the controller, and its only way to learn of them. Work for many
 * nodes is answered by one message with a {@link Receipt} for each.
 */
public sealed interface NodeMessage {
  void deliverTo(Receiver receiver);

  /** The controller's side. */
  interface Receiver {
    void register(Registration message);

    void addNode(SelfRegistration message);

    void claimNode(FutureClaim message);

    void launched(Launched message);

    void batchEnded(BatchEnded message);

    void jobGone(JobGone message);

    void killFailed(KillFailed message);

    void memoryExceeded(MemoryExceeded message);

    void scriptEnded(ScriptEnded message);

    void prologHung(PrologHung message);

    void featuresFailed(FeaturesFailed message);

    void nothingToCheck(NothingToCheck message);

    void pong(Pong message);

    void unreachable(Unreachable message);

    void fellSilent(FellSilent message);
  }

  /**
   * One node's part of an answer.
   *
   * @param failed whether its Prolog or Epilog failed
   */
  record Receipt(String node, Boot boot, boolean failed) {}

  /** What slurmd reports when it starts, and when asked. {@code jobs} are the runs that it has. */
  record Registration(
      String node,
      Boot boot,
      long slurmdStart,
      Hardware hardware,
      ImmutableList<GresInventory> gres,
      ReportedFeatures features,
      ImmutableList<JobRun> jobs)
      implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.register(this);
    }
  }

  /** The first registration of {@code slurmd -Z}, which adds {@code node} unless it exists. */
  record SelfRegistration(NodeConf node, Registration registration) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.addNode(this);
    }
  }

  /**
   * {@code slurmd -F} asks which node it is. Answered by {@link ControllerMessage.AssignNode}.
   *
   * @param feature one that the node must have
   */
  record FutureClaim(String hostname, Hardware hardware, @Nullable String feature)
      implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.claimNode(this);
    }
  }

  /** A Prolog has failed, or else all those have ended that run at the launch. */
  record Launched(JobRun run, ImmutableList<Receipt> receipts) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.launched(this);
    }
  }

  /** The batch script has ended, by itself or by a signal. */
  record BatchEnded(JobRun run, String node, Boot boot, ExitStatus status) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.batchEnded(this);
    }
  }

  /** Nothing of the run is left on these nodes, and their Epilogs have ended. */
  record JobGone(JobRun run, ImmutableList<Receipt> receipts) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.jobGone(this);
    }
  }

  /**
   * A process has outlived SIGKILL by UnkillableStepTimeout, so its node is to be drained.
   *
   * @param step as it is written after the dot
   */
  record KillFailed(JobRun run, String step, String node, Boot boot) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.killFailed(this);
    }
  }

  /** OverMemoryKill has found a step above its limit, and wants it cancelled. */
  record MemoryExceeded(JobRun run, String step) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.memoryExceeded(this);
    }
  }

  /** PrologSlurmctld or EpilogSlurmctld has ended, or was killed at its time-out. */
  record ScriptEnded(JobRun run, JobScript script, ExitStatus status, boolean timedOut)
      implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.scriptEnded(this);
    }
  }

  /** The Prolog has run for nearly MessageTimeout, of which the job's srun or salloc is told. */
  record PrologHung(JobRun run, String node) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.prologHung(this);
    }
  }

  /** A helper could not make {@code features} active. */
  record FeaturesFailed(String node, ImmutableList<String> features) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.featuresFailed(this);
    }
  }

  /**
   * HealthCheckProgram has no script. No real message says so: it tells that further rounds of
   * checks are not worth simulating.
   */
  record NothingToCheck() implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.nothingToCheck(this);
    }
  }

  /** These nodes answered a ping. */
  record Pong(ImmutableList<Receipt> receipts) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.pong(this);
    }
  }

  /** A message could not be delivered to these nodes, because no slurmd answers there. */
  record Unreachable(ImmutableList<String> nodes) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.unreachable(this);
    }
  }

  /**
   * A slurmd has stopped answering. No real message says so, and the controller concludes nothing
   * from it: it only tells which pings are worth simulating, so that the others cost nothing.
   */
  record FellSilent(String node) implements NodeMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.fellSilent(this);
    }
  }
}
