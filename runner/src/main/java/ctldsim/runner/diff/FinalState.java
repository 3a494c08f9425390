package ctldsim.runner.diff;

import ctldsim.commands.show.JobText;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.format.Durations;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.Controller;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.why.Answer;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/**
 * How a job or a node stands at the end of one playing.
 *
 * @param state as squeue or scontrol names it
 * @param summary the state with all else that is compared, on one line
 */
public record FinalState(String state, String summary, Answer why) {
  static Map<Long, FinalState> ofJobs(Variant variant) {
    Map<Long, FinalState> fates = new LinkedHashMap<>();
    variant
        .stage()
        .map(BoundedSimulation::simulation)
        .ifPresent(
            simulation -> {
              for (JobStatus job : simulation.why().jobs()) {
                fates.put(
                    job.id(),
                    new FinalState(
                        job.shownState().name(),
                        summary(simulation, job),
                        simulation.why().job(job.id()).orElseThrow()));
              }
            });
    return fates;
  }

  private static String summary(Simulation simulation, JobStatus job) {
    Optional<Controller> controller = simulation.controller();
    Optional<Job> record = controller.flatMap(up -> up.context().jobs().find(job.id()));
    StringBuilder text = new StringBuilder(job.shownState().name());
    Allocation allocation = job.allocation();
    if (job.isPending()) {
      record.ifPresent(
          known -> text.append(" (").append(known.obstacle().reason().text()).append(')'));
    } else if (allocation != null) {
      text.append(" on ").append(JobText.nodeList(job));
      NodeShare share = allocation.shares().get(0);
      if (job.holdsResources() && record.isPresent() && !share.gres().isEmpty()) {
        text.append(" with ")
            .append(controller.orElseThrow().holdingText().onNode(record.get(), share));
      }
      text.append(", started ").append(Durations.clock(job.startTime()));
    }
    if (job.isFinished()) {
      text.append(", ended ").append(Durations.clock(job.endTime()));
    }
    return text + (job.restarts() == 0 ? "" : ", restarts " + job.restarts());
  }

  static Map<String, FinalState> ofNodes(Variant variant) {
    Map<String, FinalState> fates = new LinkedHashMap<>();
    variant
        .stage()
        .map(BoundedSimulation::simulation)
        .ifPresent(
            simulation -> {
              for (NodeConf node : simulation.config().slurm().nodes()) {
                Optional<NodeStatus> status =
                    simulation
                        .controller()
                        .map(up -> up.context().nodes())
                        .map(table -> table.shownStatus(table.get(node.name())));
                String state = status.map(NodeStatus::text).orElse("unknown");
                String reason =
                    status
                        .map(NodeStatus::reason)
                        .map(given -> " (" + given.text() + ")")
                        .orElse("");
                fates.put(
                    node.name(),
                    new FinalState(
                        state, state + reason, simulation.why().node(node.name()).orElseThrow()));
              }
            });
    return fates;
  }
}
