package ctldsim.simulation.invariant;

import com.google.common.collect.ImmutableList;
import ctldsim.common.journal.Event;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.simulation.Simulation;
import java.util.List;

/** The controller reboots no node under a job, except the one that the reboot is for. */
final class RebootsSpareJobs implements Checker {
  private final Simulation simulation;

  RebootsSpareJobs(Simulation simulation) {
    this.simulation = simulation;
  }

  @Override
  public void read(Event event) {
    if (event instanceof NodeChanged change) {
      switch (change.cause()) {
        case REBOOT_ISSUED -> requireAtMost(0, change);
        case REBOOTED_FOR_JOB -> requireAtMost(1, change);
        default -> {}
      }
    }
  }

  private void requireAtMost(int most, NodeChanged reboot) {
    List<Long> jobs =
        simulation.inspector().map(up -> up.jobsOn(reboot.node())).orElse(ImmutableList.of());
    if (jobs.size() > most) {
      throw new Violation(
          "no node is rebooted under a job", reboot.describe() + ", but has the jobs " + jobs);
    }
  }
}
