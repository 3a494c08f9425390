package ctldsim.controller.submit;

import com.google.common.collect.Sets;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.accounting.TresCatalog;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.sched.Policies;
import ctldsim.controller.select.Demand;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.Tres;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.GresRequest;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.Submission;
import java.nio.charset.StandardCharsets;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The checks that a request must pass, in Slurm's order, which decides whether a job id is used up.
 */
public final class Admission {
  private static final SlurmError INVALID_NICE = new SlurmError("Invalid --nice value");
  private static final SlurmError INVALID_TIME_MIN =
      new SlurmError("Invalid time-min specification (exceeds job's time or other limits)");

  private static final SlurmError TOO_LONG =
      new SlurmError("Pathname of a file, directory or other parameter too long");

  private final Context context;
  private final PartitionDefaults defaults;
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
    this.defaults = new PartitionDefaults(context);
    this.partitions = partitions;
    this.policies = policies;
    this.dependencies = dependencies;
    this.catalog = catalog;
  }

  /** The status with which {@code asked} would enter the queue. */
  JobStatus admit(JobRequest asked) {
    if (asked.nice() < 0 && !asked.user().isRoot()) {
      throw new SlurmRefusal(INVALID_NICE);
    }
    checkSizes(asked);
    JobStatus candidate = newStatus(complete(notingWhatIsGiven(asked)));
    ArrayPlace array = candidate.array();
    if (context.jobs().taskCount() + (array == null ? 1 : array.size())
        > context.conf().number(ConfKey.MAX_JOB_COUNT)) {
      throw new SlurmRefusal(SlurmError.QUEUE_FULL);
    }
    policies.accounting().admit(candidate);
    context.jobs().takeId();
    checkWithId(candidate);
    return candidate;
  }

  private static JobRequest notingWhatIsGiven(JobRequest asked) {
    Set<Submission.Given> given =
        Sets.filter(
            EnumSet.allOf(Submission.Given.class),
            part ->
                switch (part) {
                  case PARTITION -> !asked.partitions().isEmpty();
                  case ACCOUNT -> asked.account() != null;
                  case QOS -> asked.qos() != null;
                  case MEMORY -> asked.resources().memory() != null;
                });
    Submission noted = asked.submission().toBuilder().given(Sets.immutableEnumSet(given)).build();
    return asked.toBuilder().submission(noted).build();
  }

  /** The request with all its defaults. */
  JobRequest complete(JobRequest asked) {
    JobRequest request =
        defaults.withDefaults(policies.accounting().assign(defaults.withPartitions(asked)));
    checkTimes(request);
    partitions.checkAccess(request);
    policies.licenses().admit(request);
    return request;
  }

  private void checkSizes(JobRequest request) {
    String script = request.work() instanceof BatchWork.Script work ? work.text() : "";
    if (exceeds(script, ConfWord.MAX_SCRIPT_SIZE)
        || exceeds(request.submission().submitLine(), ConfWord.MAX_SUBMIT_LINE_SIZE)) {
      throw new SlurmRefusal(TOO_LONG);
    }
  }

  private boolean exceeds(String text, ConfWord bytes) {
    return text.getBytes(StandardCharsets.UTF_8).length > context.conf().number(bytes);
  }

  private void checkTimes(JobRequest request) {
    long length = request.timeMin().orElse(request.timeLimit().orElse(0));
    boolean missesDeadline =
        request.deadline() != Clock.UNSET
            && Math.max(context.now(), request.begin()) + (length < SlurmTime.INFINITE ? length : 0)
                > request.deadline();
    if (missesDeadline || length > request.timeLimit().orElse(SlurmTime.INFINITE)) {
      throw new SlurmRefusal(
          request.timeMin().isPresent() ? INVALID_TIME_MIN : SlurmError.INVALID_TIME_LIMIT);
    }
  }

  void checkWithId(JobStatus candidate) {
    dependencies.admit(candidate);
    policies.reservations().admit(candidate.request());
  }

  /** The last check, which a new job fails only once it has a record. */
  Optional<SlurmRefusal> flawIn(JobRequest request) {
    return partitions.flawIn(request);
  }

  private JobStatus newStatus(JobRequest request) {
    long id = context.jobs().nextId();
    String array = request.array();
    boolean waitsForNothing =
        !request.hold() && request.dependency() == null && request.begin() <= context.now();
    return withRequest(JobStatusBuilder.builder(), request, /* isUpdate= */ false)
        .id(id)
        .array(
            array == null
                ? null
                : ArraySpec.parse(array, id, context.conf().number(ConfKey.MAX_ARRAY_SIZE)))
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

  /** Sets the request, and what follows from it. */
  JobStatusBuilder withRequest(JobStatusBuilder status, JobRequest request, boolean isUpdate) {
    Demand demand = demandsOf(request).get(0);
    return status
        .request(request)
        .requested(requested(request, demand, isUpdate))
        .expectedNodes(partitions.expectedNodes(request, demand));
  }

  /** ReqTRES. Only an update makes it count {@code --mincpus}. */
  private Tres requested(JobRequest request, Demand demand, boolean isUpdate) {
    Map<String, Long> gres = new LinkedHashMap<>();
    for (GresRequest asked : request.resources().gres()) {
      gres.merge(asked.name(), demand.gres().leastInAll(asked), Long::sum);
      if (asked.type() != null) {
        gres.put(GresSpec.label(asked.name(), asked.type()), demand.gres().leastInAll(asked));
      }
    }
    return catalog.of(
        demand.partition(),
        Math.max(demand.requestedCpus(), isUpdate ? request.resources().minCpusPerNode() : 0),
        demand.requestedMemory(),
        demand.minNodes(),
        gres,
        request.licenses());
  }

  List<Demand> demandsOf(JobRequest request) {
    return partitions.demandsOf(request);
  }
}
