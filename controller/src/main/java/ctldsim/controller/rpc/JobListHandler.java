package ctldsim.controller.rpc;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Iterables;
import ctldsim.common.message.BatchWork;
import ctldsim.common.process.User;
import ctldsim.controller.admin.JobLookup;
import ctldsim.controller.admin.Permissions;
import ctldsim.controller.job.Job;
import ctldsim.controller.partition.Partition;
import ctldsim.controller.state.Context;
import ctldsim.controller.step.Steps;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.job.FetchBatchScript;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobQuery;
import ctldsim.protocol.job.JobRef;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.job.ListJobs;
import ctldsim.protocol.step.ListSteps;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepView;
import java.util.Comparator;
import java.util.List;

/** Answers the requests that read jobs and steps. */
final class JobListHandler {
  private final Context context;
  private final Steps steps;
  private final Permissions permissions;
  private final JobLookup lookup;
  private final ControllerParts parts;
  private final PrivateData privateData;

  JobListHandler(ControllerParts parts) {
    this.privateData = new PrivateData(parts);
    this.parts = parts;
    this.context = parts.context();
    this.steps = parts.steps();
    this.permissions = new Permissions(parts.privileges());
    this.lookup = new JobLookup(context.jobs());
  }

  void addTo(RequestTable table) {
    table.on(ListJobs.class, (caller, request) -> jobs(caller, request.query()));
    table.on(FindJobs.class, (caller, request) -> find(request));
    table.on(ListSteps.class, (caller, request) -> steps(caller, request.query()));
    table.on(FetchBatchScript.class, (caller, request) -> script(caller, request.job()));
  }

  private String script(User caller, JobRef named) {
    Job job = lookup.require(named).get(0);
    permissions.requireOwnerOrOperator(caller, job, SlurmError.INVALID_USER);
    if (job.request().work() instanceof BatchWork.Script script) {
      return script.text();
    }
    throw new SlurmRefusal(AdminErrors.NO_SCRIPT);
  }

  private ImmutableList<JobView> jobs(User caller, JobQuery query) {
    JobViews views = new JobViews(parts);
    List<Job> records = records(caller, query);
    if (query.job() != null && !records.stream().allMatch(job -> privateData.shows(job, caller))) {
      throw new SlurmRefusal(SlurmError.INVALID_JOB_ID);
    }
    return records.stream()
        .filter(job -> privateData.shows(job, caller))
        .map(job -> views.of(job, query.details()))
        .collect(toImmutableList());
  }

  private ImmutableList<JobView> find(FindJobs request) {
    JobViews views = new JobViews(parts);
    return request.ids().stream()
        .flatMap(id -> context.jobs().find(id).stream())
        .map(job -> views.of(job, request.details()))
        .collect(toImmutableList());
  }

  private ImmutableList<StepView> steps(User caller, JobQuery query) {
    JobRef named = query.job();
    ImmutableList.Builder<StepView> views = ImmutableList.builder();
    for (Job job :
        Iterables.filter(records(caller, query), each -> privateData.shows(each, caller))) {
      // The extern step is the oldest, and the batch step the next.
      for (Step step :
          ImmutableList.sortedCopyOf(Comparator.comparingInt(Step::id), steps.of(job.id()))) {
        if (named == null || named.matchesStepOf(job.status(), step.suffix())) {
          long cpus = step.isNumbered() ? step.tres().cpus() : 0;
          views.add(
              new StepView(job.status(), step, step.ranBy(context.now(), job.status()), cpus));
        }
      }
    }
    return views.build();
  }

  /** In the order in which slurmctld sends them, which decides ties when squeue sorts. */
  private List<Job> records(User caller, JobQuery query) {
    JobRef named = query.job();
    if (named == null) {
      return context.jobs().inListOrder().stream()
          .filter(job -> query.hidden() || sees(caller, job))
          .toList();
    }
    return lookup.require(named.whole()).stream()
        .filter(job -> named.matches(job.status()))
        .sorted(
            Comparator.comparing((Job job) -> job.id() != named.id())
                .thenComparingLong(job -> job.status().het() != null ? job.id() : -job.id()))
        .toList();
  }

  private boolean sees(User caller, Job job) {
    List<Partition> partitions = context.partitions().named(job.status().partitions());
    return partitions.isEmpty()
        || partitions.stream().anyMatch(partition -> permissions.sees(caller, partition));
  }
}
