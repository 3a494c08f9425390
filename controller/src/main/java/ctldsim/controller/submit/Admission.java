package ctldsim.controller.submit;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.kernel.Clock;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.core.Refusal;
import ctldsim.controller.core.SlurmError;
import ctldsim.controller.core.Tres;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.job.ArrayPlace;
import ctldsim.controller.job.GresRequest;
import ctldsim.controller.job.Hold;
import ctldsim.controller.job.JobRequest;
import ctldsim.controller.job.JobState;
import ctldsim.controller.job.JobStatus;
import ctldsim.controller.job.JobStatusBuilder;
import ctldsim.controller.sched.Policies;
import ctldsim.controller.select.Demand;
import ctldsim.controller.state.Context;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The checks that a request must pass, in Slurm's order, which decides whether a job id is used up.
 */
public final class Admission {
  private static final SlurmError INVALID_NICE = new SlurmError("Invalid --nice value");
  private static final SlurmError QUEUE_FULL = new SlurmError("Resource temporarily unavailable");

  private final Context context;
  private final PartitionAdmission partitions;
  private final Policies policies;
  private final Dependencies dependencies;
  private final TresCatalog catalog;

  public Admission(
      Context context,
      PartitionAdmission partitions,
      Policies policies,
      Dependencies dependencies,
      TresCatalog catalog) {
    this.context = context;
    this.partitions = partitions;
    this.policies = policies;
    this.dependencies = dependencies;
    this.catalog = catalog;
  }

  /** The status with which {@code asked} would enter the queue. */
  JobStatus admit(JobRequest asked) {
    if (asked.nice() < 0 && !asked.user().isRoot()) {
      throw new Refusal(INVALID_NICE);
    }
    JobStatus candidate = newStatus(complete(asked));
    ArrayPlace array = candidate.array();
    if (context.jobs().taskCount() + (array == null ? 1 : array.size())
        > context.conf().number(ConfKey.MAX_JOB_COUNT)) {
      throw new Refusal(QUEUE_FULL);
    }
    policies.accounting().admit(candidate);
    context.jobs().takeId();
    checkWithId(candidate);
    return candidate;
  }

  /** The request with all its defaults. */
  JobRequest complete(JobRequest asked) {
    JobRequest request =
        partitions.withDefaults(policies.accounting().assign(partitions.withPartitions(asked)));
    long length = request.timeMin().orElse(request.timeLimit().orElse(0));
    boolean minAboveLimit = length > request.timeLimit().orElse(SlurmTime.INFINITE);
    boolean missesDeadline =
        request.deadline() != Clock.UNSET
            && Math.max(context.now(), request.begin()) + (length < SlurmTime.INFINITE ? length : 0)
                > request.deadline();
    if (minAboveLimit || missesDeadline) {
      throw new Refusal(SlurmError.INVALID_TIME_LIMIT);
    }
    partitions.checkAccess(request);
    policies.licenses().admit(request);
    return request;
  }

  void checkWithId(JobStatus candidate) {
    dependencies.admit(candidate);
    policies.reservations().admit(candidate.request());
    partitions.checkFit(candidate.request());
  }

  private JobStatus newStatus(JobRequest request) {
    long id = context.jobs().nextId();
    String array = request.array();
    boolean waitsForNothing =
        !request.hold() && request.dependency() == null && request.begin() <= context.now();
    return JobStatusBuilder.builder()
        .id(id)
        .array(
            array == null
                ? null
                : ArraySpec.parse(array, id, context.conf().number(ConfKey.MAX_ARRAY_SIZE)))
        .request(request)
        .requested(requested(request))
        .state(JobState.PENDING)
        .hold(request.hold() ? Hold.USER : Hold.NONE)
        .submitTime(context.now())
        .beginTime(request.begin())
        .eligibleTime(waitsForNothing ? context.now() : Clock.UNSET)
        .timeLimit(request.timeLimit())
        .exit(ExitStatus.SUCCESS)
        .derivedExit(ExitStatus.SUCCESS)
        .build();
  }

  /** ReqTRES: the least that the job could be given. */
  Tres requested(JobRequest request) {
    Demand demand = demandsOf(request).get(0);
    Map<String, Long> gres = new LinkedHashMap<>();
    for (GresRequest asked : request.resources().gres()) {
      gres.merge(asked.name(), demand.leastInAll(asked), Long::sum);
      if (asked.type() != null) {
        gres.put(GresSpec.label(asked.name(), asked.type()), demand.leastInAll(asked));
      }
    }
    return catalog.of(
        demand.partition(),
        demand.leastCpus(),
        demand.leastMemory(context.nodes()),
        demand.minNodes(),
        gres,
        request.licenses());
  }

  List<Demand> demandsOf(JobRequest request) {
    return partitions.demandsOf(request);
  }
}
