package ctldsim.commands.scontrol;

import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.error.InputException;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.hostlist.Ranges;
import ctldsim.controller.Controller;
import ctldsim.controller.admin.ArrayOrders;
import ctldsim.controller.admin.JobChoice;
import ctldsim.controller.job.Job;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** Carries out an order on the jobs that a word lists, and reports the refusals. */
final class JobLists {
  /** Whether the other tasks of an array are to be spared, and how its outcomes are told. */
  enum Kind {
    /** Splits waiting tasks off, and names only the tasks that refused. */
    UPDATE,
    /** Splits waiting tasks off, and names all tasks once some refused. */
    HOLD,
    /** Takes records as they are, and names all tasks once some refused. */
    REQUEUE
  }

  private static final Pattern KEY = Pattern.compile("(?i)^job(id)?=");
  private static final Pattern SEPARATOR = Pattern.compile("[, ](?![^\\[]*])");

  private final ScontrolRun session;
  private final ArrayOrders orders;
  private final Kind kind;

  JobLists(ScontrolRun session, Controller controller, Kind kind) {
    this.session = session;
    this.orders = new ArrayOrders(controller.context(), controller.arrays());
    this.kind = kind;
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

  /** Returns the last refusal of a single job. {@code check} may refuse before tasks are split. */
  @CanIgnoreReturnValue
  Optional<SlurmError> forEach(List<String> ids, Consumer<JobChoice> check, Consumer<Job> order) {
    Optional<SlurmError> last = Optional.empty();
    for (String id : ids) {
      try {
        JobChoice choice =
            JobChoice.parse(id).orElseThrow(() -> new SlurmRefusal(SlurmError.INVALID_JOB_ID));
        check.accept(choice);
        if (kind != Kind.REQUEUE) {
          orders.separate(choice);
        }
        report(choice.id(), orders.apply(choice, order));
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

  private void report(long arrayId, List<ArrayOrders.Outcome> outcomes) {
    for (ArrayOrders.Outcome outcome : outcomes) {
      SlurmError error = outcome.error();
      if (error != null || (kind != Kind.UPDATE && outcomes.size() > 1)) {
        String text = error == null ? "No error" : error.text();
        session.fail(arrayId + "_[" + Ranges.format(outcome.tasks()) + "]: " + text);
      }
    }
  }
}
