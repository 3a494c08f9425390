package ctldsim.runner.diff;

import ctldsim.common.format.Durations;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.node.ListNodes;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.simulation.Simulation;
import ctldsim.simulation.why.Answer;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * How a job or a node stands at the end of one run of a scenario.
 *
 * @param state as squeue or scontrol names it
 * @param summary the state with all else that is compared, on one line
 */
public record FinalState(String state, String summary, Answer why) {
  static Map<Long, FinalState> ofJobs(Variant variant) {
    Map<Long, FinalState> states = new LinkedHashMap<>();
    variant
        .bounded()
        .map(BoundedSimulation::simulation)
        .ifPresent(
            simulation -> {
              for (JobStatus job : simulation.why().jobs()) {
                states.put(
                    job.id(),
                    new FinalState(
                        job.shownState().name(),
                        summary(simulation, job),
                        simulation.why().job(job.id()).orElseThrow()));
              }
            });
    return states;
  }

  private static String summary(Simulation simulation, JobStatus job) {
    Optional<JobView> record =
        simulation
            .slurmctld()
            .flatMap(up -> up.handle(User.ROOT, FindJobs.detailsOf(job.id())).stream().findFirst());
    StringBuilder text = new StringBuilder(job.shownState().name());
    if (job.isPending()) {
      record.ifPresent(known -> text.append(" (").append(known.reason().text()).append(')'));
    } else if (job.allocation() != null) {
      text.append(" on ").append(HostList.compressSorted(job.nodes()));
      record
          .map(JobView::resources)
          .map(resources -> resources.nodes().get(0).gres())
          .filter(gres -> !gres.isEmpty())
          .ifPresent(gres -> text.append(" with ").append(gres));
      text.append(", started ").append(Durations.clock(simulation.loop().start(), job.startTime()));
    }
    if (job.isFinished()) {
      text.append(", ended ").append(Durations.clock(simulation.loop().start(), job.endTime()));
    }
    return text + (job.restarts() == 0 ? "" : ", restarts " + job.restarts());
  }

  static Map<String, FinalState> ofNodes(Variant variant) {
    Map<String, FinalState> states = new LinkedHashMap<>();
    variant
        .bounded()
        .map(BoundedSimulation::simulation)
        .ifPresent(
            simulation -> {
              for (String node : simulation.machines().names()) {
                Optional<NodeStatus> status =
                    simulation
                        .slurmctld()
                        .flatMap(
                            up ->
                                up.handle(User.ROOT, ListNodes.named(List.of(node))).stream()
                                    .findFirst())
                        .map(NodeView::status);
                String state =
                    status
                        .map(NodeStatus::text)
                        .orElse(simulation.slurmctld().isEmpty() ? "unknown" : "absent");
                String reason =
                    status
                        .map(NodeStatus::reason)
                        .map(given -> " (" + given.text() + ")")
                        .orElse("");
                states.put(
                    node,
                    new FinalState(
                        state, state + reason, simulation.why().node(node).orElseThrow()));
              }
            });
    return states;
  }
}
