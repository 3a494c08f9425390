package ctldsim.runner.scenario.play;

import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.process.User;
import ctldsim.nodesim.Machines;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.runner.scenario.Condition;
import ctldsim.simulation.Simulation;
import java.util.Optional;
import java.util.OptionalInt;

/** Tests the fields of a job: by the controller's view of it, or else by its last known status. */
final class JobConditions {
  private final Simulation simulation;
  private final EventLog eventLog;

  JobConditions(Simulation simulation, EventLog eventLog) {
    this.simulation = simulation;
    this.eventLog = eventLog;
  }

  Observation test(Condition.OfJob condition) {
    FieldComparison fields = new FieldComparison();
    Optional<Slurmctld> slurmctld = simulation.slurmctld();
    Optional<JobView> view = slurmctld.flatMap(up -> find(up, condition));
    Optional<JobStatus> status = view.map(JobView::status).or(() -> finishedJob(condition));
    if (status.isPresent()) {
      compareStatus(fields, condition, status.get(), view);
      compareAllocation(fields, condition, status.get(), view);
    } else {
      fields.absent(
          slurmctld.isEmpty() ? Conditions.CONTROLLER_DOWN : "the controller knows no such job");
    }
    return fields.observation();
  }

  private static Optional<JobView> find(Slurmctld slurmctld, Condition.OfJob condition) {
    OptionalInt task = condition.task();
    JobRef job = JobRef.ofTasks(condition.id(), ImmutableIntArray.copyOf(task.stream()));
    ListJobs request = new ListJobs(JobQuery.of(job).withDetails(condition.gres() != null));
    try {
      return slurmctld.handle(User.ROOT, request).stream()
          .filter(view -> task.isPresent() || view.id() == condition.id())
          .findFirst();
    } catch (SlurmRefusal noSuchJob) {
      return Optional.empty();
    }
  }

  /** A finished job stays what it was when MinJobAge has removed its record. */
  private Optional<JobStatus> finishedJob(Condition.OfJob condition) {
    return eventLog
        .lastStatusOf(condition.id())
        .filter(last -> last.isFinished() && condition.task().isEmpty());
  }

  private void compareStatus(
      FieldComparison fields, Condition.OfJob expected, JobStatus job, Optional<JobView> view) {
    fields.text("state", expected.state(), () -> job.shownState().name());
    fields.text(
        "reason",
        expected.reason() == null ? null : expected.reason().replace(' ', '_'),
        () -> view.map(known -> known.reason().text().replace(' ', '_')).orElse(""));
    fields.text("partition", expected.partition(), () -> String.join(",", job.partitions()));
    fields.value("cpus", expected.cpus(), () -> job.tres().cpus());
    fields.text(
        "time_limit",
        expected.timeLimit() == null ? null : SlurmTime.padded(expected.timeLimit()),
        () ->
            SlurmTime.padded(
                view.map(known -> known.times().limit())
                    .orElse(job.timeLimit().orElse(SlurmTime.INFINITE))));
    fields.value("restarts", expected.restarts(), job::restarts);
    fields.value("history", expected.history(), () -> eventLog.historyOf(job.id()));
  }

  private void compareAllocation(
      FieldComparison fields, Condition.OfJob expected, JobStatus job, Optional<JobView> view) {
    Optional<Allocation> held = Optional.ofNullable(job.isPending() ? null : job.allocation());
    fields.text(
        "nodes",
        expected.nodes(),
        () -> held.map(all -> HostList.compress(all.nodes())).orElse(""));
    fields.text(
        "gres",
        expected.gres(),
        () ->
            held.flatMap(unused -> view)
                .map(JobView::resources)
                .map(all -> all.nodes().get(0).gres())
                .orElse(""));
    Machines machines = simulation.machines();
    fields.value(
        "dmem_max",
        expected.deviceMemoryMax(),
        () -> machines.deviceMemoryMax(job.id(), OptionalInt.empty()));
    fields.value("dmem_min", expected.deviceMemoryMin(), () -> machines.deviceMemoryMin(job.id()));
  }
}
