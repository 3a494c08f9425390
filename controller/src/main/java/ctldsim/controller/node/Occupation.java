package ctldsim.controller.node;

import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.NodeClaim;

/** What a job's share made of a node's usage. Most nodes of a wide job are alike, and share it. */
record Occupation(
    NodeUsage before, JobRequest request, NodeShare share, NodeClaim claim, NodeUsage after) {
  @SuppressWarnings("ReferenceEquality") // Like shares are made of the very same parts.
  boolean isFor(NodeUsage usage, Job job, NodeShare other, NodeClaim otherClaim) {
    return usage == before
        && job.request() == request
        && otherClaim == claim
        && other.cores() == share.cores()
        && other.gres() == share.gres()
        && other.memory() == share.memory();
  }
}
