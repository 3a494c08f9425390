package ctldsim.controller.submit;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.McsSettings;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.kernel.Clock;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.depend.Dependencies;
import ctldsim.controller.partition.MemoryLimits;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.sched.Policies;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobStatusBuilder;
import ctldsim.protocol.job.McsLabels;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.Sizing;
import ctldsim.protocol.job.Submission;
import java.nio.charset.StandardCharsets;
import java.util.Collections;
import java.util.List;
import java.util.Objects;

/**
 * The checks that a request must pass, in Slurm's order, which decides whether a job id is used up.
 */
public final class Admission {
  private static final SlurmError INVALID_TIME_MIN =
      new SlurmError("Invalid time-min specification (exceeds job's time or other limits)");

  private static final SlurmError TOO_LONG =
      new SlurmError("Pathname of a file, directory or other parameter too long");

  private final Context context;
  private final PartitionDefaults defaults;
  private final PartitionAdmission partitions;
  private final Policies policies;
  private final Dependencies dependencies;
  private final RequestedTres requested;

  public Admission(
      Context context,
      PartitionAdmission partitions,
      Policies policies,
      Dependencies dependencies,
      RequestedTres requested) {
    this.context = context;
    this.defaults = new PartitionDefaults(context);
    this.partitions = partitions;
    this.policies = policies;
    this.dependencies = dependencies;
    this.requested = requested;
  }

  /** The status with which {@code typed} would enter the queue. */
  JobStatus admit(JobRequest typed) {
    JobRequest asked = context.topologies().hasUnits() ? withNodesOfUnits(typed) : typed;
    checkSizes(asked);
    OptionChecks.check(asked, context.conf());
    JobRequest assigned =
        policies
            .accounting()
            .admission()
            .assign(
                defaults.withPartitions(
                    policies
                        .reservations()
                        .withPartitions(notingWhatIsGiven(policies.licenses().completed(asked)))));
    ResourceRequest resources = asked.resources();
    if (!Collections.disjoint(resources.requiredNodes(), resources.excludedNodes())
        || hasDeleted(resources.requiredNodes())
        || hasDeleted(resources.excludedNodes())) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
    JobRequest request = defaults.withDefaultTime(assigned);
    JobStatus candidate = newStatus(request);
    partitions.check(candidate, assigned.timeLimit());
    checkTimes(request);
    policies.licenses().admit(request);
    ArrayPlace array = candidate.array();
    if (context.jobs().taskCount() + (array == null ? 1 : array.size())
        > context.conf().number(ConfKey.MAX_JOB_COUNT)) {
      throw new SlurmRefusal(SlurmError.QUEUE_FULL);
    }
    policies.accounting().admission().admit(candidate);
    context.jobs().takeId();
    dependencies.admit(candidate);
    policies.reservations().admit(request);
    McsSettings mcs = context.conf().mcs();
    return mcs.plugin() == McsSettings.Plugin.NONE
        ? candidate
        : candidate.toBuilder().request(McsLabels.assign(candidate.request(), mcs)).build();
  }

  private boolean hasDeleted(List<String> nodes) {
    return !nodes.isEmpty() && nodes.stream().anyMatch(context.nodes()::wasDeleted);
  }

  private JobRequest withNodesOfUnits(JobRequest typed) {
    ResourceRequest resources = typed.resources();
    return typed.toBuilder()
        .resources(
            resources.toBuilder()
                .requiredNodes(context.topologies().expand(resources.requiredNodes()))
                .excludedNodes(context.topologies().expand(resources.excludedNodes()))
                .build())
        .build();
  }

  private static JobRequest notingWhatIsGiven(JobRequest asked) {
    ImmutableSet<Submission.Given> given =
        Submission.Given.setOf(
            !asked.partitions().isEmpty(),
            asked.account() != null,
            asked.qos() != null,
            asked.resources().memory() != null);
    if (given.equals(asked.submission().given())) {
      return asked;
    }
    Submission noted = asked.submission().toBuilder().given(given).build();
    return asked.toBuilder().submission(noted).build();
  }

  /** The partitions of a request that was admitted, in the order of their naming. */
  ImmutableList<String> partitionsAsTyped(JobRequest asked) {
    return defaults.partitionsOf(policies.reservations().withPartitions(asked));
  }

  /**
   * The status of a pending job with a {@code changed} request. Only names are checked, so an
   * update may break a limit, or ask for what no node has.
   */
  JobStatus revised(JobStatus old, JobRequest changed) {
    JobRequest before = old.request();
    JobRequest request =
        changed.partitions().equals(before.partitions())
            ? changed
            : defaults.withPartitions(changed);
    request = defaults.sortedByTier(policies.accounting().admission().assign(request));
    policies.licenses().admit(request);
    JobStatus status =
        old.toBuilder()
            .request(request)
            .requested(requested.afterUpdate(old, request))
            .minCpusPerNode(minCpusPerNode(old, request.resources()))
            .build();
    if (!Objects.equals(request.dependency(), before.dependency())) {
      dependencies.admit(status);
    }
    if (!Objects.equals(request.reservation(), before.reservation())) {
      policies.reservations().admit(request);
    }
    return sizedIn(request.partitions().get(0), status);
  }

  /** Larger tasks do not raise it (scenario update-changes-only-the-totals-of-its-keys). */
  private static int minCpusPerNode(JobStatus old, ResourceRequest asked) {
    return asked.minCpusPerNode() != old.request().resources().minCpusPerNode()
        ? asked.minCpusPerNode()
        : Math.max(Sizing.asAsked(old, null).cpusPerNode(), asked.tasksPerNode());
  }

  private JobStatus sizedIn(String name, JobStatus status) {
    Partition partition = context.partitions().find(name).orElseThrow();
    return status.toBuilder()
        .sizing(MemoryLimits.of(status, partition, context.conf()).plainSizing())
        .build();
  }

  private void checkSizes(JobRequest request) {
    String script = request.work() instanceof BatchWork.Script work ? work.text() : "";
    if (exceeds(script, ConfWord.MAX_SCRIPT_SIZE)
        || exceeds(request.submission().submitLine(), ConfWord.MAX_SUBMIT_LINE_SIZE)) {
      throw new SlurmRefusal(TOO_LONG);
    }
  }

  private boolean exceeds(String text, ConfWord bytes) {
    return !text.isEmpty()
        && text.getBytes(StandardCharsets.UTF_8).length > context.conf().number(bytes);
  }

  private void checkTimes(JobRequest request) {
    long length = request.timeMin().orElse(request.timeLimit().orElse(0));
    boolean missesDeadline =
        request.deadline() != Clock.UNSET
            && Math.max(context.now(), request.begin()) + (length < SlurmTime.INFINITE ? length : 0)
                > request.deadline();
    boolean isAboveMaxTime =
        request.timeMin().isPresent()
            && context.partitions().named(request.partitions()).stream()
                .allMatch(partition -> length > partition.conf().maxTime())
            && !policies.accounting().qosFlags().overridesTimeLimit(request);
    if (missesDeadline
        || isAboveMaxTime
        || length > request.timeLimit().orElse(SlurmTime.INFINITE)) {
      throw new SlurmRefusal(
          request.timeMin().isPresent() ? INVALID_TIME_MIN : SlurmError.INVALID_TIME_LIMIT);
    }
  }

  private JobStatus newStatus(JobRequest request) {
    long id = context.jobs().nextId();
    String array = request.array();
    boolean waitsForNothing =
        !request.hold() && request.dependency() == null && request.begin() <= context.now();
    JobStatus status =
        JobStatusBuilder.builder()
            .request(defaults.sortedByTier(request))
            .requested(requested.of(request))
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
    return sizedIn(request.partitions().get(0), status);
  }
}
