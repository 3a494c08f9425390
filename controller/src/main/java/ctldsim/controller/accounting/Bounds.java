package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.DecayedUsage;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.JobRequest;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * The limits that apply to a job, by Slurm's precedence: the first to set one decides, among the
 * partition's QOS, the job's QOS, its association and the accounts above. But where no QOS sets a
 * Grp limit, that of every account above holds too.
 */
final class Bounds {
  private record Key(Association.Key association, List<String> qos) {}

  private final AccountingDatabase database;
  private final JobCounters tallies;
  private final boolean enforced;
  private final boolean keepsBounds;
  private final Map<Key, ImmutableList<Bound>> known = new HashMap<>();
  private boolean talliesAreStale = true;

  Bounds(Context context, AccountingDatabase database, Enforcement enforcement) {
    this.database = database;
    this.tallies = new JobCounters(context, database);
    this.enforced = enforcement.limits();
    this.keepsBounds = context.shortcuts().skipsRepeatedWork();
    if (enforced) {
      context.jobs().listen(tallies);
    }
  }

  /** Drops what was worked out from the database and the partitions, since one has changed. */
  void forget() {
    forgetLimits();
    talliesAreStale = true;
  }

  /** The same after a change by which every job still counts where it did. */
  void forgetLimits() {
    known.clear();
  }

  JobCounters counters() {
    return tallies;
  }

  ImmutableList<Bound> of(JobRequest request, Partition partition) {
    if (!enforced) {
      return ImmutableList.of();
    }
    if (!keepsBounds) {
      forget();
    }
    if (talliesAreStale) {
      talliesAreStale = false;
      tallies.recountAll();
    }
    return database
        .associationFor(request.user().name(), request.account(), partition.name())
        .map(association -> of(association, QosOrder.of(database, request, partition)))
        .orElse(ImmutableList.of());
  }

  /** The limits in the order of testing: those on jobs and time before those on resources. */
  private ImmutableList<Bound> of(Association association, List<Qos> qos) {
    return known.computeIfAbsent(
        new Key(association.key(), qos.stream().map(Qos::name).toList()),
        unused -> {
          List<Bound> bounds = new ArrayList<>();
          qos.forEach(each -> addThoseOf(each, association.key(), bounds));
          addThoseOf(association, limitFactorOf(qos), bounds);
          return ImmutableList.sortedCopyOf(
              Comparator.comparing(bound -> bound.limit().isPerTres()), bounds);
        });
  }

  private void addThoseOf(Qos qos, Association.Key member, List<Bound> bounds) {
    for (Limits.Value value : qos.limits().values()) {
      if (bounds.stream().noneMatch(bound -> bound.value().limitsTheSameAs(value))) {
        JobCounts tally = tallies.of(qos.name(), value.limit().scope(), member);
        Supplier<DecayedUsage> usage = () -> database.usage().ofQos(qos.name());
        bounds.add(new Bound(value, true, "QOS " + qos.name(), tally, usage));
      }
    }
  }

  private void addThoseOf(Association own, double factor, List<Bound> bounds) {
    for (Association level : database.lineOf(own)) {
      for (Limits.Value value : level.limits().values()) {
        if (bounds.stream().noneMatch(bound -> overrides(bound, value))) {
          Association.Key counted =
              value.limit().scope() == Limit.Scope.GROUP ? level.key() : own.key();
          Supplier<DecayedUsage> usage = () -> database.usage().of(counted);
          bounds.add(
              new Bound(
                  scaled(value, factor),
                  false,
                  level.key().describe(),
                  tallies.of(counted),
                  usage));
        }
      }
    }
  }

  private static double limitFactorOf(List<Qos> qos) {
    return qos.stream()
        .flatMapToDouble(each -> each.limitFactor().stream())
        .filter(factor -> factor > 0)
        .findFirst()
        .orElse(1);
  }

  /** LimitFactor reaches only GrpTRES and MaxTRESPerJob: see scheduling/limit-factor.yaml. */
  private static Limits.Value scaled(Limits.Value value, double factor) {
    return factor == 1 || value.limit().measure() != Limit.Measure.TRES
        ? value
        : new Limits.Value(value.limit(), value.tres(), (long) (value.amount() * factor));
  }

  private static boolean overrides(Bound earlier, Limits.Value later) {
    if (earlier.value().limitsTheSameAs(later)) {
      return earlier.ofQos() || later.limit().scope() != Limit.Scope.GROUP;
    }
    // A QOS's count of jobs for each account replaces an association's count too.
    return earlier.limit().scope() == Limit.Scope.ACCOUNT
        && later.limit().scope() == Limit.Scope.USER
        && earlier.limit().measure() == later.limit().measure();
  }
}
