package ctldsim.common.message;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PowerAction;
import ctldsim.common.process.User;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A message from the controller to the machines. */
public sealed interface ControllerMessage {
  void deliverTo(Receiver receiver);

  /** The machines' side. */
  interface Receiver {
    void callProgram(CallProgram message);

    void launch(Launch message);

    void terminate(Terminate message);

    void signal(Signal message);

    void suspend(Suspend message);

    void tellUser(TellUser message);

    void nodesCreated(NodesCreated message);

    void assignNode(AssignNode message);

    void runScript(RunScript message);

    void runReservationScript(RunReservationScript message);

    void checkHealth(CheckHealth message);

    void ping(Ping message);

    void requestRegistration(RequestRegistration message);
  }

  /**
   * One call of a power program for all of {@code nodes}, or one on each of them.
   *
   * @param action what runs for the program
   * @param features those that a reboot is to make active
   */
  record CallProgram(
      PowerProgram program,
      ImmutableList<String> nodes,
      PowerAction action,
      ImmutableList<String> features)
      implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.callProgram(this);
    }
  }

  /**
   * A job begins to run: each node books its share and runs the Prolog, and the first starts the
   * batch script if there is one. Answered by {@link NodeMessage.Launched}.
   */
  record Launch(JobRun run, User user, ImmutableList<NodeShare> shares, @Nullable BatchLaunch batch)
      implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.launch(this);
    }
  }

  /**
   * A run is over: each node kills what is left of it, runs the Epilog and frees its share.
   * Answered by {@link NodeMessage.JobGone}, also by a node that never heard of the run.
   *
   * @param failedNode the node to blame, for {@link Cause#NODE_FAILURE}
   */
  record Terminate(
      JobRun run, ImmutableList<String> nodes, Cause cause, @Nullable String failedNode)
      implements ControllerMessage {
    /** Decides the last line of a killed job's output. */
    public enum Cause {
      FINISHED,
      CANCELLED,
      TIME_LIMIT,
      PREEMPTED,
      REQUEUED,
      NODE_FAILURE,
      /** The job goes on without these nodes. */
      SHRUNK,
      /** The controller does not know the run, as after a clean start. */
      ORPHANED
    }

    @Override
    public void deliverTo(Receiver receiver) {
      receiver.terminate(this);
    }
  }

  /**
   * A signal for some of a run's processes.
   *
   * @param stepId the step, for {@link Target#ONE_STEP}
   */
  record Signal(JobRun run, ImmutableList<String> nodes, Target target, int stepId, int signal)
      implements ControllerMessage {
    /** Which processes get it. */
    public enum Target {
      ONE_STEP,
      NUMBERED_STEPS,
      BATCH_SHELL,
      EVERYTHING
    }

    @Override
    public void deliverTo(Receiver receiver) {
      receiver.signal(this);
    }
  }

  /** A line for the error file of a run's batch script. */
  record TellUser(JobRun run, String text) implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.tellUser(this);
    }
  }

  /** The processes of a run are to stop, or if not {@code stops} to continue. */
  record Suspend(JobRun run, boolean stops) implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.suspend(this);
    }
  }

  /**
   * No real message says that {@code scontrol create} has made these nodes. It tells the simulation
   * what their machines are like, as a NodeName line of slurm.conf would.
   */
  record NodesCreated(ImmutableList<NodeConf> nodes) implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.nodesCreated(this);
    }
  }

  /** The node that a machine under {@code slurmd -F} is; empty if none fits it. */
  record AssignNode(String hostname, Optional<NodeConf> node) implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.assignNode(this);
    }
  }

  /**
   * Starts PrologSlurmctld or EpilogSlurmctld, and kills the job's earlier one. Answered by {@link
   * NodeMessage.ScriptEnded}.
   *
   * @param script null to start none
   */
  record RunScript(JobRun run, @Nullable JobScript script) implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.runScript(this);
    }
  }

  /** Starts ResvProlog or ResvEpilog, for whose end nobody waits. */
  record RunReservationScript(ConfKey program, String reservation) implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.runReservationScript(this);
    }
  }

  /**
   * The nodes run HealthCheckProgram.
   *
   * @param healthy what the controller thinks of them, under {@code health_check_report}
   */
  record CheckHealth(ImmutableList<String> nodes, @Nullable Boolean healthy)
      implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.checkHealth(this);
    }
  }

  /** Answered by {@link NodeMessage.Pong}. */
  record Ping(ImmutableList<String> nodes) implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.ping(this);
    }
  }

  /**
   * Answered by a {@link NodeMessage.Registration} from each node.
   *
   * @param reconfigure whether slurmd first reads its configuration again
   */
  record RequestRegistration(ImmutableList<String> nodes, boolean reconfigure)
      implements ControllerMessage {
    @Override
    public void deliverTo(Receiver receiver) {
      receiver.requestRegistration(this);
    }
  }
}
