package ctldsim.runner.replay;

import static java.util.Objects.requireNonNullElse;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.error.Notice;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.User;
import ctldsim.protocol.ListChange;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.accounting.AccountSettings;
import ctldsim.protocol.accounting.AccountingStorage;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.AssociationQuery;
import ctldsim.protocol.accounting.AssociationSettings;
import ctldsim.protocol.accounting.DatabaseChange;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.QosSettings;
import ctldsim.protocol.accounting.Slurmdbd;
import ctldsim.protocol.accounting.UserSettings;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.SubmitJob;
import ctldsim.protocol.partition.PartitionSetting;
import ctldsim.protocol.partition.UpdatePartition;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.TraceJob.Terms;
import ctldsim.simulation.Simulation;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Turns the jobs of a trace into the requests that sbatch would have sent. */
final class Submissions {
  private static final String ROOT_ACCOUNT = "root";
  private static final int MOST_PARTITIONS_NOTED = 20;

  private record Member(String user, String account, @Nullable String qos) {}

  private final Simulation simulation;
  private final Consumer<Notice> notices;
  private final boolean hasDatabase;
  private final ImmutableSet<String> partitionNames;
  private final Set<Member> enrolled = new HashSet<>();
  private final Set<String> unknownPartitions = new HashSet<>();

  Submissions(Simulation simulation, Consumer<Notice> notices) {
    this.simulation = simulation;
    this.notices = notices;
    this.partitionNames =
        ImmutableSet.copyOf(
            Lists.transform(simulation.config().slurm().partitions(), PartitionConf::name));
    this.hasDatabase = AccountingStorage.isSlurmdbd(simulation.config().slurm());
  }

  /** Opens the partitions to everyone: a trace does not say which groups its users are in. */
  void liftAllowGroups(Slurmctld controller) {
    PartitionSetting everyone = new PartitionSetting("AllowGroups", ListChange.REPLACE, "ALL");
    for (PartitionConf partition : simulation.config().slurm().partitions()) {
      if (!partition.allowGroups().isEmpty()) {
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
      enrol(
          new Member(
              terms.user(),
              Ascii.toLowerCase(requireNonNullElse(terms.account(), ROOT_ACCOUNT)),
              terms.qos()));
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

  private void enrol(Member member) {
    if (!enrolled.add(member)) {
      return;
    }
    Slurmdbd slurmdbd = simulation.slurmdbd();
    ImmutableList<String> account = ImmutableList.of(member.account());
    slurmdbd.handle(
        User.ROOT,
        new DatabaseChange.AddAccounts(account, AccountSettings.NONE, AssociationSettings.NONE));
    slurmdbd.handle(
        User.ROOT,
        new DatabaseChange.AddUsers(
            ImmutableList.of(member.user()),
            account,
            ImmutableList.of(),
            UserSettings.NONE,
            AssociationSettings.NONE));
    if (member.qos() != null) {
      String qos = Ascii.toLowerCase(member.qos());
      slurmdbd.handle(
          User.ROOT, new DatabaseChange.AddQos(ImmutableList.of(qos), QosSettings.NONE));
      slurmdbd.handle(
          User.ROOT,
          new DatabaseChange.ModifyAssociations(
              AssociationQuery.of(Association.Key.ofUser(member.user(), member.account())),
              AssociationSettings.NONE.toBuilder()
                  .qos(Optional.of(NameListEdit.of("+" + qos)))
                  .build()));
    }
  }
}
