package ctldsim.controller.accounting;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.ConfKey;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;

/** What accounts and QOS make of a job at its submission, and which jobs they refuse. */
public final class AccountAdmission {
  static final SlurmError VIOLATION =
      new SlurmError(
          "Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)");

  private final Context context;
  private final AccountingDatabase database;
  private final Enforcement enforcement;
  private final JobAssigner assigner;
  private final WckeyAssigner wckeys;
  private final PartitionAccess access;
  private final Bounds bounds;
  private final LimitRules rules;

  AccountAdmission(
      Context context, AccountingDatabase database, Enforcement enforcement, Bounds bounds) {
    this.context = context;
    this.database = database;
    this.enforcement = enforcement;
    this.assigner = new JobAssigner(database, enforcement);
    this.wckeys = new WckeyAssigner(context.conf(), database);
    this.access = new PartitionAccess(database, enforcement);
    this.bounds = bounds;
    this.rules = new LimitRules(database.usage(), enforcement.safe());
  }

  /** Fills in the account, the QOS, and the time limit that MaxWall gives a job without any. */
  public JobRequest assign(JobRequest given) {
    JobRequest request = wckeys.assign(assigner.assign(given));
    if (!enforcement.database()) {
      return request;
    }
    List<Partition> partitions = context.partitions().named(request.partitions());
    refuseIfShutOut(request, partitions);
    if (!enforcement.associations()
        || request.timeLimit().isPresent()
        || partitions.isEmpty()
        || partitions.get(0).conf().defaultTime().isPresent()) {
      return request;
    }
    OptionalLong wall =
        bounds.of(request, partitions.get(0)).stream()
            .filter(bound -> bound.limit().isDuration() && bound.amount() > 0)
            .mapToLong(Bound::amount)
            .min();
    return request.toBuilder().timeLimit(wall).build();
  }

  private void refuseIfShutOut(JobRequest request, List<Partition> partitions) {
    String mode = Ascii.toUpperCase(context.conf().text(ConfKey.ENFORCE_PART_LIMITS).orElse("NO"));
    List<Partition> shut =
        partitions.stream().filter(each -> access.obstacleTo(request, each).isPresent()).toList();
    if (!mode.equals("NO")
        && !shut.isEmpty()
        && (!mode.equals("ANY") || shut.size() == partitions.size())) {
      boolean byAccount = access.obstacleToAccount(request, shut.get(0)).isPresent();
      throw new SlurmRefusal(byAccount ? JobAssigner.INVALID_ACCOUNT : SlurmError.INVALID_QOS);
    }
  }

  /** Refuses a job over a submit limit, and under DenyOnLimit one that could never run. */
  public void admit(JobStatus candidate) {
    if (!enforcement.limits()) {
      return;
    }
    JobRequest request = candidate.request();
    for (Partition partition : context.partitions().named(request.partitions())) {
      List<Qos> qos = QosOrder.of(database, request, partition);
      boolean denies =
          qos.isEmpty() || qos.stream().anyMatch(each -> each.has(Qos.Flag.DENY_ON_LIMIT));
      LimitRules.Demand demand =
          new LimitRules.Demand(candidate.requested(), ImmutableList.of(), request.timeLimit());
      for (Bound bound : bounds.of(request, partition)) {
        Optional<Obstacle> obstacle =
            bound.limit().measure() == Limit.Measure.SUBMITTED_JOBS
                ? obstacleToSubmitting(bound, candidate)
                : rules.alone(bound, demand).filter(unused -> denies);
        if (obstacle.isPresent()) {
          throw new SlurmRefusal(VIOLATION, obstacle.get().reason().text());
        }
      }
    }
  }

  private Optional<Obstacle> obstacleToSubmitting(Bound bound, JobStatus candidate) {
    boolean counted =
        context
            .jobs()
            .find(candidate.id())
            .filter(job -> bounds.counters().includes(bound.tally(), job))
            .isPresent();
    return LimitRules.together(
        bound, bound.tally().submitted(), counted ? 0 : JobCounters.jobsIn(candidate), "submitted");
  }
}
