package ctldsim.runner.replay;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfWord;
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
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.SubmitJob;
import ctldsim.protocol.partition.PartitionSetting;
import ctldsim.protocol.partition.UpdatePartition;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.TraceJob.Terms;
import ctldsim.simulation.Simulation;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;

/** Turns the jobs of a trace into the requests that sbatch would have sent. */
final class Submissions {

  private static final int MOST_PARTITIONS_NOTED = 20;

  private final Simulation simulation;
  private final Consumer<Notice> notices;
  private final boolean hasDatabase;
  private final ImmutableSet<String> partitionNames;
  private final Enrolment enrolment;
  private final Set<String> unknownPartitions = new HashSet<>();

  Submissions(Simulation simulation, Consumer<Notice> notices) {
    this.simulation = simulation;
    this.notices = notices;
    this.enrolment =
        new Enrolment(
            simulation.slurmdbd(), simulation.config().slurm().has(ConfWord.ENFORCE_WCKEYS));
    this.partitionNames =
        ImmutableSet.copyOf(
            Lists.transform(simulation.config().slurm().partitions(), PartitionConf::name));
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

  /** Submits {@code job} now, or throws the controller's {@link SlurmRefusal}. */
  JobStatus submit(Slurmctld controller, TraceJob job) {
    Terms terms = job.terms();
    if (hasDatabase) {
      enrolment.ensure(terms.user(), terms.account(), terms.qos());
    }
    long held = job.eligible() - job.submit();
    JobRequest request =
        JobRequest.builder(simulation.users().named(terms.user()), job.id())
            .work(new BatchWork.Timed(job.runTime(), ExitStatus.SUCCESS))
            .resources(terms.resources())
            .partitions(known(terms.partitions()))
            .account(terms.account())
            .qos(terms.qos())
            .licenses(terms.licenses())
            .timeLimit(job.timeLimit())
            .begin(held > 0 ? simulation.loop().now() + held : Clock.UNSET)
            .build();
    return controller.handle(User.ROOT, new SubmitJob(request)).status();
  }

  private ImmutableList<String> known(ImmutableList<String> names) {
    if (names.isEmpty()) {
      return names;
    }
    ImmutableList.Builder<String> known = ImmutableList.builder();
    for (String name : names) {
      if (partitionNames.contains(name)) {
        known.add(name);
      } else if (unknownPartitions.size() < MOST_PARTITIONS_NOTED && unknownPartitions.add(name)) {
        notices.accept(
            Notice.note(
                "the cluster has no partition "
                    + name
                    + "; jobs that name no other go to the default one"));
      }
    }
    return known.build();
  }
}
