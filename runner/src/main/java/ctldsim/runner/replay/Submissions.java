package ctldsim.runner.replay;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.error.Notice;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.protocol.ListChange;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.job.CompleteAllocation;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.SubmitHetJob;
import ctldsim.protocol.job.SubmitJob;
import ctldsim.protocol.partition.PartitionSetting;
import ctldsim.protocol.partition.UpdatePartition;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.TraceJob.Terms;
import ctldsim.simulation.Simulation;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Turns the jobs of a trace into the requests that sbatch would have sent. */
final class Submissions {

  private final Simulation simulation;
  private final Consumer<Notice> notices;
  private final boolean hasDatabase;
  private final Enrolment enrolment;
  private final MissingNames missing;
  private final TraceDependencies dependencies;

  Submissions(
      Simulation simulation,
      List<NodeConf> nodes,
      TraceDependencies dependencies,
      Consumer<Notice> notices) {
    this.simulation = simulation;
    this.notices = notices;
    this.dependencies = dependencies;
    this.enrolment = new Enrolment(simulation.slurmdbd(), simulation.config().slurm(), notices);
    this.missing = new MissingNames(simulation.config().slurm(), nodes, notices);
    this.hasDatabase = AccountingStorage.isSlurmdbd(simulation.config().slurm());
  }

  /** Opens to everyone the partitions whose groups are not given: a trace does not name them. */
  void liftAllowGroups(Slurmctld controller) {
    PartitionSetting everyone = new PartitionSetting("AllowGroups", ListChange.REPLACE, "ALL");
    Set<String> declared = simulation.setup().groups().keySet();
    for (PartitionConf partition : simulation.config().slurm().partitions()) {
      if (!partition.allowGroups().isEmpty()
          && Collections.disjoint(declared, partition.allowGroups())) {
        controller.handle(
            User.ROOT, new UpdatePartition(partition.name(), ImmutableList.of(everyone)));
        notices.accept(
            Notice.note(
                "AllowGroups of partition " + partition.name() + " is lifted for the replay"));
      }
    }
  }

  /**
   * Submits a job now, or throws the controller's {@link SlurmRefusal}.
   *
   * @param components several for a heterogeneous job
   * @return the status of each
   */
  List<JobStatus> submit(Slurmctld controller, List<TraceJob> components) {
    if (components.size() == 1) {
      TraceJob job = components.get(0);
      SubmitJob request = new SubmitJob(requestOf(job, job.runTime(), controller));
      return List.of(controller.handle(User.ROOT, request).status());
    }
    ImmutableList<JobRequest> requests =
        IntStream.range(0, components.size())
            .mapToObj(
                offset ->
                    requestOf(
                        components.get(offset),
                        TraceComponents.runTime(components, offset),
                        controller))
            .collect(toImmutableList());
    JobStatus leader = submitWholeOrNotAtAll(controller, requests);
    FindJobs all = FindJobs.of(requireNonNull(leader.het()).ids());
    return Lists.transform(controller.handle(User.ROOT, all), JobView::status);
  }

  /** Cancels the component that Slurm leaves behind when it refuses one for a limit. */
  private JobStatus submitWholeOrNotAtAll(
      Slurmctld controller, ImmutableList<JobRequest> requests) {
    try {
      return controller.handle(User.ROOT, new SubmitHetJob(requests)).status();
    } catch (SlurmRefusal refusal) {
      List<String> names = Lists.transform(requests, JobRequest::name);
      for (JobView view : controller.handle(User.ROOT, new ListJobs(JobQuery.ALL))) {
        JobStatus job = view.status();
        if (job.isPending() && job.het() == null && names.contains(job.request().name())) {
          controller.handle(User.ROOT, new CompleteAllocation(job.id(), ExitStatus.SUCCESS));
        }
      }
      throw refusal;
    }
  }

  private JobRequest requestOf(TraceJob job, long runTime, Slurmctld controller) {
    Terms terms = job.terms();
    if (hasDatabase) {
      enrolment.ensure(terms.user(), terms.account(), terms.qos());
    }
    TraceJob.Extras extras = terms.extras();
    long held = dependencies.explainEligible(job) ? 0 : job.eligible() - job.submit();
    return JobRequest.builder(simulation.users().named(terms.user()), job.id())
        .work(new BatchWork.Timed(runTime, ExitStatus.SUCCESS))
        .resources(missing.withKnownNames(withinMaxSwitchWait(terms.resources())))
        .partitions(missing.knownPartitions(terms.partitions()))
        .account(terms.account())
        .qos(terms.qos())
        .licenses(terms.licenses())
        .reservation(missing.knownReservation(extras.reservation(), controller))
        .dependency(extras.parents().isEmpty() ? null : dependencies.dependencyOf(job))
        .nice(extras.nice())
        .requeue(extras.noRequeue() ? Boolean.FALSE : null)
        .timeLimit(job.timeLimit())
        .begin(held > 0 ? simulation.loop().now() + held : Clock.UNSET)
        .build();
  }

  /** It is sbatch that applies max_switch_wait, and not the controller. */
  private ResourceRequest withinMaxSwitchWait(ResourceRequest asked) {
    if (asked.topology().switches() == 0) {
      return asked;
    }
    long longest = simulation.config().slurm().number(ConfWord.MAX_SWITCH_WAIT);
    long wait = Math.min(longest, asked.topology().switchWait());
    return asked.toBuilder()
        .topology(asked.topology().toBuilder().switchWait(wait).build())
        .build();
  }
}
