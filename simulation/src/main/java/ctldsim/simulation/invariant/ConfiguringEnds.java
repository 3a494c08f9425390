package ctldsim.simulation.invariant;

import static java.util.Objects.requireNonNull;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.journal.Event;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.JobScript;
import ctldsim.controller.Inspector;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.NodeCause;
import ctldsim.protocol.node.NodeChanged;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A job is not CONFIGURING for longer than its timers allow. They count from the last thing that it
 * may have waited for: a change of one of its nodes, any call of ResumeProgram, since ResumeRate is
 * shared, or the controller's start. Without power saving it may wait for ever, and so it may for
 * PrologSlurmctld.
 */
final class ConfiguringEnds implements Checker {
  /** Seconds for one turn at the lowest ResumeRate, the power scans and the job check, and more. */
  private static final long ALLOWANCE = 300;

  private record Waiting(Allocation allocation, long since) {}

  private final Clock clock;
  private final Map<Long, Waiting> jobs = new LinkedHashMap<>();
  private final Map<String, Long> nodeChanges = new HashMap<>();
  private long lastCallOrStart;
  private long nextLook;

  ConfiguringEnds(Clock clock) {
    this.clock = clock;
  }

  @Override
  public void read(Event event) {
    if (event instanceof JobChanged change) {
      JobStatus job = change.after();
      if (!job.configuring() || job.awaitedScript() == JobScript.PROLOG_SLURMCTLD) {
        jobs.remove(job.id());
      } else if (change.started() || change.cause() == JobCause.SCRIPT_ENDED) {
        jobs.put(job.id(), new Waiting(requireNonNull(job.allocation()), clock.now()));
      }
    } else if (event instanceof NodeChanged change) {
      nodeChanges.put(change.node(), clock.now());
      if (change.cause() == NodeCause.RESUME_CALLED) {
        lastCallOrStart = clock.now();
      }
    }
  }

  @Override
  public void controllerStarts(boolean clean) {
    lastCallOrStart = clock.now();
    if (clean) {
      jobs.clear();
    }
  }

  @Override
  public void instantEnded(Inspector controller) {
    if (!jobs.isEmpty() && clock.now() >= nextLook && controller.conf().savesPower()) {
      nextLook = clock.now() + ALLOWANCE;
      jobs.forEach((id, job) -> check(id, job, controller));
    }
  }

  private void check(long id, Waiting job, Inspector controller) {
    long since = Math.max(job.since(), lastCallOrStart);
    long timeout = 0;
    for (String node : job.allocation().nodes()) {
      since = Math.max(since, nodeChanges.getOrDefault(node, since));
      timeout = Math.max(timeout, controller.resumeTimeout(node));
    }
    SlurmConf conf = controller.conf();
    long scan =
        conf.number(ConfWord.POWER_SAVE_INTERVAL) + conf.number(ConfWord.POWER_SAVE_MIN_INTERVAL);
    if (clock.now() - since > timeout + 2 * scan + ALLOWANCE) {
      throw new Violation(
          "no job is CONFIGURING beyond its timers",
          "nothing has happened to job "
              + id
              + " or its nodes for "
              + (clock.now() - since)
              + " seconds");
    }
  }
}
