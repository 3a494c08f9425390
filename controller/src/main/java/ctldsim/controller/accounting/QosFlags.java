package ctldsim.controller.accounting;

import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.JobRequest;
import java.util.Optional;

/** The flags by which a job's QOS changes what partitions and backfill do with it. */
public final class QosFlags {
  private final AccountingDatabase database;

  QosFlags(AccountingDatabase database) {
    this.database = database;
  }

  /** Whether the job's QOS has NoReserve, so that backfill keeps no nodes for it. */
  public boolean reservesNothing(JobRequest request) {
    return has(request, Qos.Flag.NO_RESERVE);
  }

  /** Whether the job's QOS lifts the partition's MaxTime. */
  public boolean overridesTimeLimit(JobRequest request) {
    return has(request, Qos.Flag.PARTITION_TIME_LIMIT);
  }

  public boolean overridesMinNodes(JobRequest request) {
    return has(request, Qos.Flag.PARTITION_MIN_NODES);
  }

  public boolean overridesMaxNodes(JobRequest request) {
    return has(request, Qos.Flag.PARTITION_MAX_NODES);
  }

  boolean has(JobRequest request, Qos.Flag flag) {
    Optional<Qos> qos = database.qos(request.qos());
    return qos.isPresent() && qos.get().has(flag);
  }
}
