package ctldsim.controller.preempt;

import static java.util.Objects.requireNonNullElse;

import ctldsim.common.conf.PreemptMode;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.accounting.QosPreemptMode;
import java.util.Optional;

/** {@code preempt/qos}: a job preempts those whose QOS is in its own QOS's Preempt list. */
final class ByQos implements PreemptRule {
  private final AccountingDatabase database;
  private final boolean within;

  /** With {@code within}, a job also preempts those of its own QOS that have a lower priority. */
  ByQos(AccountingDatabase database, boolean within) {
    this.database = database;
    this.within = within;
  }

  @Override
  public boolean allows(Job preemptor, Partition partition, Job victim) {
    Qos own = qosOf(preemptor).orElse(null);
    String other = victim.request().qos();
    if (own == null || other == null) {
      return false;
    }
    QosPreemptMode mode = requireNonNullElse(own.preemptMode(), QosPreemptMode.CLUSTER);
    if (own.name().equals(other)) {
      return (within || mode.has(QosPreemptMode.Qualifier.WITHIN))
          && preemptor.priority() > victim.priority();
    }
    return own.preempts().contains(other)
        && (!mode.has(QosPreemptMode.Qualifier.PRIORITY)
            || preemptor.priority() > victim.priority());
  }

  @Override
  public long standing(Job victim) {
    return qosOf(victim).map(Qos::priority).orElse(0L);
  }

  @Override
  public Optional<PreemptMode> mode(Job victim) {
    return qosOf(victim).map(Qos::preemptMode).map(QosPreemptMode::action);
  }

  @Override
  public long grace(Job victim) {
    return qosOf(victim).map(Qos::graceTime).orElse(0L);
  }

  @Override
  public long queueRank(Job job) {
    return qosOf(job).map(this::longestChainBelow).orElse(0L);
  }

  /** The database lets no Preempt lists form a loop. */
  private long longestChainBelow(Qos qos) {
    long longest = 0;
    for (String name : qos.preempts()) {
      longest = Math.max(longest, 1 + database.qos(name).map(this::longestChainBelow).orElse(0L));
    }
    return longest;
  }

  private Optional<Qos> qosOf(Job job) {
    return database.qos(job.request().qos());
  }
}
