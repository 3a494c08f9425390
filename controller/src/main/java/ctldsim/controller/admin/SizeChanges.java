package ctldsim.controller.admin;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.process.User;
import ctldsim.controller.job.Job;
import ctldsim.controller.lifecycle.JobResizer;
import ctldsim.controller.state.Context;
import ctldsim.protocol.AdminErrors;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.admin.RequestEdit;
import ctldsim.protocol.admin.RequestEditBuilder;
import java.util.List;
import java.util.Set;

/** Applies to a job that has nodes those keys of an update that would change what it holds. */
final class SizeChanges {
  private static final SlurmError NEEDS_EXTERN_STEP =
      new SlurmError("Requested operation requires extern step");

  private final Context context;
  private final JobResizer resizer;
  private final Permissions permissions;

  SizeChanges(Context context, JobResizer resizer, Permissions permissions) {
    this.context = context;
    this.resizer = resizer;
    this.permissions = permissions;
  }

  /** Returns {@code edit} without the keys that have been dealt with here. */
  RequestEdit apply(User user, Job job, RequestEdit edit) {
    List<String> list = edit.requiredNodes();
    if (list != null) {
      keepOnly(job, ImmutableSet.copyOf(list));
    }
    Integer count = edit.minNodes();
    if (count != null) {
      keepFirst(job, count);
    }
    if (edit.licenses() != null && !permissions.isOperator(user)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    if (edit.memory() != null && !context.conf().has(ConfWord.PROLOG_CONTAIN)) {
      throw new SlurmRefusal(NEEDS_EXTERN_STEP);
    }
    return RequestEditBuilder.builder(edit)
        .requiredNodes(null)
        .minNodes(null)
        .maxNodes(null)
        .build();
  }

  private void keepOnly(Job job, Set<String> kept) {
    requireShrinking();
    List<String> nodes = job.status().nodes();
    if (!kept.contains(nodes.get(0)) || !nodes.containsAll(kept)) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
    resizer.keepOnly(job, kept);
  }

  /** Only NodeList shrinks a suspended job (scenario shrink-changes-the-request). */
  private void keepFirst(Job job, int count) {
    if (job.status().isSuspended()) {
      throw new SlurmRefusal(AdminErrors.NOT_PENDING);
    }
    requireShrinking();
    int held = job.status().nodes().size();
    if (count == 0) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_COUNT);
    } else if (count > held) {
      throw new SlurmRefusal(AdminErrors.NOT_SUPPORTED);
    } else if (count < held) {
      resizer.keepFirst(job, count);
    }
  }

  private void requireShrinking() {
    if (context.conf().has(ConfWord.DISABLE_JOB_SHRINK)) {
      throw new SlurmRefusal(AdminErrors.NOT_SUPPORTED);
    }
  }
}
