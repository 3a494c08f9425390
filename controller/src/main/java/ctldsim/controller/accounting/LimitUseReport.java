package ctldsim.controller.accounting;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Maps;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.DecayedUsage;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.LimitUse;
import ctldsim.protocol.accounting.ListLimitUse;
import ctldsim.protocol.accounting.TresNames;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;

/** Counts the jobs of associations and QOS for {@code scontrol show assoc_mgr}. */
public final class LimitUseReport {
  private final AccountingDatabase database;
  private final TresCatalog catalog;
  private final JobCounters counters;
  private final List<Job> jobs = new ArrayList<>();
  private final List<Job> accruing;
  private final boolean consumesMemory;

  public LimitUseReport(
      Context context,
      AccountingDatabase database,
      TresCatalog catalog,
      Predicate<JobStatus> accrues) {
    this.database = database;
    this.catalog = catalog;
    this.counters = new JobCounters(context, database);
    this.consumesMemory = context.conf().consumesMemory();
    if (Enforcement.of(context.conf()).limits()) {
      counters.recountAll();
      jobs.addAll(context.jobs().running());
      jobs.addAll(context.jobs().pending());
    }
    this.accruing =
        jobs.stream()
            .filter(job -> job.status().isPending() && accrues.test(job.status()))
            .toList();
  }

  public ListLimitUse.Answer answer(ListLimitUse request) {
    return new ListLimitUse.Answer(
        Maps.toMap(request.associations(), key -> use(counters.of(key), database.usage().of(key))),
        Maps.toMap(request.qos(), this::ofQos));
  }

  private ListLimitUse.OfQos ofQos(String qos) {
    return new ListLimitUse.OfQos(
        use(counters.of(qos, Limit.Scope.GROUP, Association.Key.ROOT), database.usage().ofQos(qos)),
        members(qos, Limit.Scope.ACCOUNT, Association.Key::account),
        members(qos, Limit.Scope.USER, Association.Key::user));
  }

  private ImmutableMap<String, LimitUse> members(
      String qos, Limit.Scope scope, Function<Association.Key, String> nameOf) {
    Map<String, LimitUse> members = new LinkedHashMap<>();
    for (Job job : jobs) {
      Association.Key key = database.associationOf(job.status()).map(Association::key).orElse(null);
      if (key != null && counters.of(qos, scope, key).submitted() > 0) {
        members.computeIfAbsent(
            nameOf.apply(key),
            name -> use(counters.of(qos, scope, key), database.usage().ofQos(qos)));
      }
    }
    return ImmutableMap.copyOf(members);
  }

  private LimitUse use(JobCounts tally, DecayedUsage usage) {
    return new LimitUse(
        tally.running().size(),
        accruing.stream()
            .filter(job -> counters.includes(tally, job))
            .mapToLong(job -> JobCounters.jobsIn(job.status()))
            .sum(),
        tally.submitted(),
        byTres(tres -> tres.equals(TresNames.NODE) ? tally.nodes().size() : tally.held(tres)),
        byTres(tres -> tally.minutesAhead(tres, database.usage().chargedUntil())),
        usage.billed(),
        usage.wallSeconds(),
        byTres(tres -> (long) (usage.tresSeconds(tres) / 60)));
  }

  private ImmutableMap<String, Long> byTres(ToLongFunction<String> amount) {
    return Maps.toMap(
        catalog.tracked(),
        tres -> tres.equals(TresNames.MEMORY) && !consumesMemory ? 0 : amount.applyAsLong(tres));
  }
}
