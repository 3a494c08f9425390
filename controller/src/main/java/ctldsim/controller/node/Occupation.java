package ctldsim.controller.node;

import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.NodeClaim;
import org.jspecify.annotations.Nullable;

/** What one job makes of the usage of the nodes that it takes. */
public final class Occupation {
  private record Step(NodeUsage before, NodeShare share, NodeUsage after) {}

  private final Job job;
  private final NodeClaim claim;
  private final @Nullable String mcsLabel;
  private final boolean sharesUsages;
  private @Nullable Step last;

  /** Most nodes of a wide job are alike, and have one usage if it {@code sharesUsages}. */
  public Occupation(Job job, NodeClaim claim, @Nullable String mcsLabel, boolean sharesUsages) {
    this.job = job;
    this.claim = claim;
    this.mcsLabel = mcsLabel;
    this.sharesUsages = sharesUsages;
  }

  Job job() {
    return job;
  }

  NodeUsage after(NodeUsage before, NodeShare share) {
    if (last == null || !sharesUsages || !isLike(last, before, share)) {
      last = new Step(before, share, before.plus(share, claim, job.user()).labelled(mcsLabel));
    }
    return last.after();
  }

  @SuppressWarnings("ReferenceEquality") // Like shares are made of the very same parts.
  private static boolean isLike(Step step, NodeUsage before, NodeShare share) {
    return step.before() == before
        && step.share().cores() == share.cores()
        && step.share().gres() == share.gres()
        && step.share().memory() == share.memory();
  }
}
