package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import com.google.common.collect.SetMultimap;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.kernel.Clock;
import ctldsim.controller.accounting.Enforcement;
import ctldsim.controller.job.Job;
import ctldsim.controller.slurmdbd.AccountingChanged;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.Qos;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * GrpJobsAccrue and MaxJobsAccrue: how many eligible jobs gain age at once. The others begin, in
 * the order of their ids, as places come free. Recorded in scheduling/accrue-limits.yaml.
 */
final class AccrueLimits {
  private record Payer(Association.Key association, @Nullable String qos) {}

  /** The jobs that count together: those of an association, or of one member of a QOS. */
  private record Group(@Nullable String qos, Association.@Nullable Key member) {}

  private record Place(Payer payer, int jobs) {}

  private final Context context;
  private final AccountingDatabase database;
  private final boolean enforced;
  private final Multiset<Group> counts = HashMultiset.create();
  private final Map<Long, Place> accruing = new HashMap<>();
  private final Map<Long, Payer> waiting = new HashMap<>();
  private final SetMultimap<Payer, Long> queues =
      MultimapBuilder.linkedHashKeys().treeSetValues().build();

  /**
   * For the jobs that a limit has kept back or whose age was reset, when each began; unset while it
   * has not.
   */
  private final Map<Long, Long> lateStarts;

  private boolean inUse;

  AccrueLimits(Context context, AccountingDatabase database, Map<Long, Long> saved) {
    this.context = context;
    this.database = database;
    this.enforced =
        Enforcement.of(context.conf()).limits() && !context.conf().has(ConfWord.ACCRUE_ALWAYS);
    this.lateStarts = new TreeMap<>(saved);
    recount();
  }

  ImmutableMap<Long, Long> save() {
    return ImmutableMap.copyOf(lateStarts);
  }

  /** Since when a job that became eligible at {@code eligible} gains age; unset if it does not. */
  long since(long jobId, long eligible) {
    return lateStarts.isEmpty() ? eligible : lateStarts.getOrDefault(jobId, eligible);
  }

  void restart(JobStatus job) {
    long since = since(job.id(), job.eligibleTime());
    if (since != Clock.UNSET && since < context.now()) {
      lateStarts.put(job.id(), context.now());
    }
  }

  void databaseChanged(AccountingChanged change) {
    if (change.reachesJobs() || inUse != isAnySet() || !context.shortcuts().skipsRepeatedWork()) {
      recount();
    }
  }

  private boolean isAnySet() {
    return enforced && database.setsAny(limit -> limit.measure() == Limit.Measure.ACCRUING_JOBS);
  }

  /** A job that gains age goes on doing so. */
  private void recount() {
    inUse = isAnySet();
    if (!inUse && lateStarts.isEmpty() && accruing.isEmpty()) {
      return;
    }
    counts.clear();
    accruing.clear();
    waiting.clear();
    queues.clear();
    for (Job job : context.jobs().pending()) {
      payerOf(job.status())
          .ifPresent(
              payer -> {
                if (since(job.id(), job.status().eligibleTime()) == Clock.UNSET) {
                  enqueue(job.id(), payer);
                } else {
                  admit(job, payer);
                }
              });
    }
    fillFreePlaces();
  }

  void follow(Job job, JobChanged change) {
    if (change.cause() == JobCause.FORGOTTEN
        || (job.status().isPending() && job.status().eligibleTime() == Clock.UNSET)) {
      lateStarts.remove(job.id());
    }
    if (!inUse) {
      return;
    }
    Payer payer = payerOf(job.status()).orElse(null);
    Place old = accruing.remove(job.id());
    if (old != null) {
      groupsOf(old.payer()).forEach(group -> counts.remove(group, old.jobs()));
    }
    Payer waitedWith = waiting.remove(job.id());
    if (waitedWith != null) {
      queues.remove(waitedWith, job.id());
    }
    if (payer != null
        && ((old != null && old.payer().equals(payer)) || (waitedWith == null && hasRoom(payer)))) {
      admit(job, payer);
    } else if (payer != null) {
      enqueue(job.id(), payer);
    }
    if (old != null || waitedWith != null) {
      fillFreePlaces();
    }
  }

  /** Whom a job counts for, if it is one that would gain age. */
  private Optional<Payer> payerOf(JobStatus job) {
    return job.isPending() && job.eligibleTime() != Clock.UNSET
        ? database.associationOf(job).map(own -> new Payer(own.key(), job.request().qos()))
        : Optional.empty();
  }

  private void admit(Job job, Payer payer) {
    ArrayPlace array = job.status().array();
    Place place = new Place(payer, array == null ? 1 : array.tasks().length());
    accruing.put(job.id(), place);
    groupsOf(payer).forEach(group -> counts.add(group, place.jobs()));
  }

  private void enqueue(long jobId, Payer payer) {
    waiting.put(jobId, payer);
    queues.put(payer, jobId);
    lateStarts.put(jobId, Clock.UNSET);
  }

  private void fillFreePlaces() {
    PriorityQueue<Long> firsts = new PriorityQueue<>();
    queues.asMap().values().forEach(ids -> firsts.add(ids.iterator().next()));
    while (!firsts.isEmpty()) {
      long id = firsts.remove();
      Payer payer = requireNonNull(waiting.get(id));
      if (hasRoom(payer)) {
        waiting.remove(id);
        queues.remove(payer, id);
        lateStarts.put(id, context.now());
        admit(context.jobs().find(id).orElseThrow(), payer);
        queues.get(payer).stream().findFirst().ifPresent(firsts::add);
      }
    }
  }

  private List<Group> groupsOf(Payer payer) {
    List<Group> groups = new ArrayList<>();
    lineOf(payer).forEach(level -> groups.add(new Group(null, level.key())));
    if (payer.qos() != null) {
      Stream.of(Limit.Scope.GROUP, Limit.Scope.ACCOUNT, Limit.Scope.USER)
          .forEach(scope -> groups.add(inQos(payer, scope)));
    }
    return groups;
  }

  private static Group inQos(Payer payer, Limit.Scope scope) {
    return new Group(
        payer.qos(),
        switch (scope) {
          case ACCOUNT -> Association.Key.ofAccount(payer.association().account());
          case USER -> Association.Key.ofUser(payer.association().user(), "");
          case GROUP, JOB -> null;
        });
  }

  private List<Association> lineOf(Payer payer) {
    return database
        .association(payer.association())
        .map(database::lineOf)
        .orElse(ImmutableList.of());
  }

  /** A limit of the job's QOS takes the place of the associations' limit of its kind. */
  private boolean hasRoom(Payer payer) {
    Limits ofQos = database.qos(payer.qos()).map(Qos::limits).orElse(Limits.NONE);
    List<Association> line = lineOf(payer);
    boolean inGroups =
        ofQos.of(Limit.GRP_JOBS_ACCRUE).isEmpty()
            ? line.stream()
                .allMatch(
                    level ->
                        isBelow(
                            level.limits(), Limit.GRP_JOBS_ACCRUE, new Group(null, level.key())))
            : isBelowInQos(ofQos, Limit.GRP_JOBS_ACCRUE, payer);
    boolean leftToAssociation =
        ofQos.of(Limit.MAX_JOBS_ACCRUE).isEmpty()
            && ofQos.of(Limit.MAX_JOBS_ACCRUE_PER_ACCOUNT).isEmpty();
    boolean alone =
        leftToAssociation
            ? line.stream()
                .limit(1)
                .allMatch(
                    own ->
                        isBelow(
                            database.inForce(own).limits(),
                            Limit.MAX_JOBS_ACCRUE,
                            new Group(null, own.key())))
            : isBelowInQos(ofQos, Limit.MAX_JOBS_ACCRUE, payer)
                && isBelowInQos(ofQos, Limit.MAX_JOBS_ACCRUE_PER_ACCOUNT, payer);
    return inGroups && alone;
  }

  private boolean isBelowInQos(Limits limits, Limit limit, Payer payer) {
    return isBelow(limits, limit, inQos(payer, limit.scope()));
  }

  private boolean isBelow(Limits limits, Limit limit, Group group) {
    return limits.of(limit).stream().allMatch(most -> counts.count(group) < most.amount());
  }
}
