package ctldsim.controller.priority;

import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import ctldsim.common.conf.ConfKey;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingChanged;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.slurmdbd.DecayedUsage;
import ctldsim.controller.slurmdbd.UsageLedger;
import ctldsim.controller.slurmdbd.UsageRate;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.Allocation;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Charges running jobs to their associations and QOS, at the end of each period and of each job,
 * and lets old usage decay. Jobs of one association and QOS are summed, so that a period costs no
 * more for many jobs.
 */
final class UsageMeter {
  private static final double LOG_OF_TWO = 0.693;

  private record Payer(
      Association.Key association, @Nullable String qos, @Nullable String partitionQos) {}

  private record Run(Payer payer, UsageRate rate, long start) {}

  /** Where a payer's usage is added: its associations up to root, and its QOS. */
  private static final class Tallies {
    final int[] decayingRows;
    final int[] lastingRows;
    final double usageFactor;

    Tallies(List<DecayedUsage> decaying, List<DecayedUsage> lasting, double usageFactor) {
      this.decayingRows = Ints.toArray(Lists.transform(decaying, DecayedUsage::row));
      this.lastingRows = Ints.toArray(Lists.transform(lasting, DecayedUsage::row));
      this.usageFactor = usageFactor;
    }
  }

  /** The TRES of one payer's jobs that started before the present period. */
  private static final class Load {
    final UsageRate rate = new UsageRate();
    @Nullable Tallies tallies;
  }

  private final Context context;
  private final AccountingDatabase database;
  private final UsageLedger ledger;
  private final double decayPerSecond;
  private final ResetPeriod resetPeriod;
  private final Map<Job, Run> newRuns = new LinkedHashMap<>();
  private final Map<Job, Run> oldRuns = new HashMap<>();
  private final Map<Payer, Tallies> tallies = new HashMap<>();
  private final Map<Payer, Load> loads = new LinkedHashMap<>();

  UsageMeter(Context context, AccountingDatabase database) {
    this.context = context;
    this.database = database;
    this.ledger = database.usage();
    long halfLife = context.conf().seconds(ConfKey.PRIORITY_DECAY_HALF_LIFE);
    this.decayPerSecond = halfLife > 0 ? 1 - LOG_OF_TWO / halfLife : 1;
    this.resetPeriod = ResetPeriod.of(context.conf());
    database.watch("usage", this::databaseChanged);
  }

  private void databaseChanged(AccountingChanged change) {
    if (change.reachesJobs()) {
      forgetTallies();
    }
  }

  private void forgetTallies() {
    if (!tallies.isEmpty()) {
      tallies.clear();
      loads.values().forEach(load -> load.tallies = null);
    }
  }

  boolean isIdle() {
    return newRuns.isEmpty() && oldRuns.isEmpty();
  }

  void start(Job job) {
    Allocation allocation = job.allocation();
    String partitionQos =
        context
            .partitions()
            .find(allocation.partition())
            .map(each -> each.conf().qos())
            .orElse(null);
    database
        .associationOf(job.status())
        .map(own -> new Payer(own.key(), job.request().qos(), partitionQos))
        .ifPresent(
            payer ->
                newRuns.put(
                    job,
                    new Run(
                        payer,
                        ledger.rateOf(allocation.tres()),
                        Math.max(job.status().startTime(), job.status().resizeTime()))));
  }

  void stop(Job job) {
    Run run = newRuns.remove(job);
    if (run == null) {
      run = oldRuns.remove(job);
      if (run == null) {
        return;
      }
      addToLoad(run, -1);
    }
    charge(run, ledger.chargedUntil(), context.now());
    ledger.charged();
  }

  void endPeriod(long end) {
    long begin = ledger.chargedUntil();
    if (end <= begin) {
      return;
    }
    if (resetPeriod.fallsBetween(begin, end)) {
      ledger.reset();
      forgetTallies();
    }
    double decay = decayIn(end - begin);
    ledger.endPeriod(
        end,
        decay,
        name -> database.qos(name).filter(qos -> qos.has(Qos.Flag.NO_DECAY)).isPresent());
    loads.forEach((payer, load) -> charge(talliesOf(payer, load), load.rate, end - begin, decay));
    newRuns.forEach(
        (job, run) -> {
          charge(run, begin, end);
          addToLoad(run, 1);
          oldRuns.put(job, run);
        });
    newRuns.clear();
    if (!isIdle()) {
      ledger.charged();
    }
  }

  private void addToLoad(Run run, int sign) {
    Load load = loads.computeIfAbsent(run.payer(), unused -> new Load());
    load.rate.add(run.rate(), sign);
    if (load.rate.isOfNoJobs()) {
      loads.remove(run.payer());
    }
  }

  private double decayIn(long seconds) {
    return Math.pow(decayPerSecond, (double) seconds);
  }

  private void charge(Run run, long begin, long end) {
    long seconds = end - Math.max(run.start(), begin);
    charge(talliesOf(run.payer()), run.rate(), seconds, decayIn(seconds));
  }

  private void charge(Tallies to, UsageRate rate, long seconds, double decay) {
    double plain = Math.max(0, seconds) * to.usageFactor;
    ledger.add(to.decayingRows, rate, plain * decay);
    if (to.lastingRows.length > 0) {
      ledger.add(to.lastingRows, rate, plain);
    }
  }

  private Tallies talliesOf(Payer payer, Load load) {
    if (load.tallies == null || !context.shortcuts().skipsRepeatedWork()) {
      load.tallies = talliesOf(payer);
    }
    return load.tallies;
  }

  private Tallies talliesOf(Payer payer) {
    return context.shortcuts().skipsRepeatedWork()
        ? tallies.computeIfAbsent(payer, this::findTallies)
        : findTallies(payer);
  }

  private Tallies findTallies(Payer payer) {
    List<DecayedUsage> decaying = new ArrayList<>();
    List<DecayedUsage> lasting = new ArrayList<>();
    database
        .association(payer.association())
        .map(database::lineOf)
        .ifPresent(line -> line.forEach(each -> decaying.add(ledger.of(each.key()))));
    Stream.of(database.qos(payer.qos()), database.qos(payer.partitionQos()))
        .flatMap(Optional::stream)
        .distinct()
        .forEach(
            qos -> (qos.has(Qos.Flag.NO_DECAY) ? lasting : decaying).add(ledger.ofQos(qos.name())));
    return new Tallies(
        decaying, lasting, database.qos(payer.qos()).map(Qos::usageFactor).orElse(1.0));
  }
}
