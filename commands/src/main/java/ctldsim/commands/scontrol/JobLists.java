package ctldsim.commands.scontrol;

import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.Connection;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.hostlist.Ranges;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.ChangeJobs;
import ctldsim.protocol.admin.MoveJobsToTop;
import ctldsim.protocol.admin.TaskOutcome;
import ctldsim.protocol.admin.UpdateJobs;
import ctldsim.protocol.job.JobRef;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/** Carries out an order on the jobs that a word lists, and reports the refusals. */
final class JobLists {
  private static final Pattern KEY = Pattern.compile("(?i)^job(id)?=");
  private static final Pattern SEPARATOR = Pattern.compile("[, ](?![^\\[]*])");

  private final ScontrolRun session;
  private final Connection controller;

  JobLists(ScontrolRun session, Connection controller) {
    this.session = session;
    this.controller = controller;
  }

  /** Splits {@code JobId=1,4_[2,3],[7-9]} into its jobs. */
  static List<String> idsIn(String word) {
    List<String> ids = new ArrayList<>();
    for (String item :
        Splitter.on(SEPARATOR).omitEmptyStrings().split(KEY.matcher(word).replaceFirst(""))) {
      try {
        ids.addAll(item.contains("_") ? List.of(item) : HostList.expand(item));
      } catch (InputException malformed) {
        ids.add(item);
      }
    }
    return ids;
  }

  /** Returns the last refusal of a single job. */
  @CanIgnoreReturnValue
  Optional<SlurmError> forEach(List<String> ids, Function<JobRef, ChangeJobs> order) {
    Optional<SlurmError> last = Optional.empty();
    for (String id : ids) {
      try {
        ChangeJobs request =
            order.apply(
                JobRef.parseJob(id).orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID)));
        report(request, controller.ask(request));
      } catch (SlurmRefusal refusal) {
        if (refusal.error().equals(AdminErrors.NOT_SUPPORTED)) {
          refusal.detail().ifPresent(session.run::error);
        }
        session.fail(refusal.error().text() + " for job " + id);
        last = Optional.of(refusal.error());
      }
    }
    return last;
  }

  /** Once some tasks have refused a hold, a release or a requeue, the others are named too. */
  private void report(ChangeJobs request, List<TaskOutcome> outcomes) {
    boolean namesAll =
        outcomes.size() > 1 && !(request instanceof UpdateJobs || request instanceof MoveJobsToTop);
    for (TaskOutcome outcome : outcomes) {
      SlurmError error = outcome.error();
      if (error != null || namesAll) {
        String text = error == null ? "No error" : error.text();
        session.fail(request.jobs().id() + "_[" + Ranges.format(outcome.tasks()) + "]: " + text);
      }
    }
  }
}
