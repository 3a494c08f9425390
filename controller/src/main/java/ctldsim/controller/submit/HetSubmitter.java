package ctldsim.controller.submit;

import com.google.common.collect.ContiguousSet;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.process.ExitStatus;
import ctldsim.controller.accounting.AccountingPolicy;
import ctldsim.controller.backfill.BackfillSettings;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.HetPlace;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.StoredOption;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntFunction;

/** Takes the request for a heterogeneous job, component by component. One refusal refuses all. */
public final class HetSubmitter {
  private static final SlurmError NOT_AT_ONCE = new SlurmError("Job can not start immediately");
  private static final SlurmError INVALID_LICENSE = new SlurmError("Invalid license specification");

  private final Context context;
  private final Submitter submitter;
  private final AccountingPolicy accounting;

  public HetSubmitter(Context context, Submitter submitter, AccountingPolicy accounting) {
    this.context = context;
    this.submitter = submitter;
    this.accounting = accounting;
  }

  /**
   * Returns the first component. Those before a refused one stay on record as cancelled.
   *
   * @param screened gives the component at an offset as the submit plugins leave it
   */
  public Job submit(List<JobRequest> requests, IntFunction<JobRequest> screened) {
    if (BackfillSettings.of(context.conf()).builtin()) {
      throw new SlurmRefusal(AdminErrors.NOT_SUPPORTED);
    }
    // sbatch's components are all validated before any gets an id, and the others one by one.
    List<JobRequest> validated =
        Lists.transform(
            ContiguousSet.closedOpen(0, requests.size()).asList(),
            offset -> validate(screened.apply(offset), requests, offset));
    List<Job> accepted = new ArrayList<>();
    try {
      for (JobRequest request : requests.get(0).isBatch() ? List.copyOf(validated) : validated) {
        Job job = submitter.record(request);
        // As in Slurm, a component that is refused here stays in the queue as a plain job.
        accounting.hetJobLimits().admit(job, accepted);
        accepted.add(job);
      }
    } catch (SlurmRefusal | NotModelledException | InputException failure) {
      join(accepted);
      accepted.forEach(this::cancel);
      throw failure instanceof SlurmRefusal refusal && !accepted.isEmpty()
          ? refusal.cancelling(accepted.get(0).id())
          : failure;
    }
    join(accepted);
    accepted.forEach(submitter::enqueue);
    return accepted.get(0);
  }

  private static JobRequest validate(JobRequest request, List<JobRequest> requests, int offset) {
    if (request.array() != null) {
      throw new SlurmRefusal(ArraySpec.INVALID);
    }
    if (request.immediate()) {
      throw new SlurmRefusal(NOT_AT_ONCE);
    }
    if (offset > 0 && request.licenses() != null) {
      throw new SlurmRefusal(
          INVALID_LICENSE, offset + ": license request allowed only on leader job");
    }
    return offOthersNodes(offset == 0 ? request : withoutMail(request), requests, offset);
  }

  private static JobRequest withoutMail(JobRequest request) {
    Map<StoredOption, String> stored =
        Maps.filterKeys(
            request.submission().stored(),
            key -> key != StoredOption.MAIL_TYPE && key != StoredOption.MAIL_USER);
    return request.toBuilder()
        .submission(request.submission().toBuilder().stored(ImmutableMap.copyOf(stored)).build())
        .build();
  }

  /** A node that one component requires is excluded from all others. */
  private static JobRequest offOthersNodes(JobRequest request, List<JobRequest> all, int offset) {
    Set<String> excluded = new LinkedHashSet<>(request.resources().excludedNodes());
    for (int other = 0; other < all.size(); other++) {
      if (other != offset) {
        excluded.addAll(all.get(other).resources().requiredNodes());
      }
    }
    return request.toBuilder()
        .resources(
            request.resources().toBuilder().excludedNodes(ImmutableList.copyOf(excluded)).build())
        .build();
  }

  private void join(List<Job> components) {
    for (int offset = 0; offset < components.size(); offset++) {
      Job job = components.get(offset);
      HetPlace place = new HetPlace(components.get(0).id(), offset, components.size());
      JobStatus joined = job.status().toBuilder().het(place).build();
      context.jobs().change(job, joined, JobCause.BECAME_COMPONENT, place.text());
    }
  }

  private void cancel(Job job) {
    JobStatus cancelled =
        job.status().toBuilder()
            .state(JobState.CANCELLED)
            .exit(ExitStatus.killedBy(1))
            .startTime(context.now())
            .endTime(context.now())
            .build();
    context.jobs().change(job, cancelled, JobCause.COMPONENT_REFUSED);
  }
}
