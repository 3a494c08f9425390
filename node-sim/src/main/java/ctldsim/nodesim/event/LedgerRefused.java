package ctldsim.nodesim.event;

import ctldsim.common.message.JobRun;
import ctldsim.nodesim.ledger.Refusal;
import java.util.Set;

/** The controller has given a job a resource that the node's ledger does not have free. */
public record LedgerRefused(String node, JobRun run, Set<Refusal> refusals) implements SlurmdEvent {
  @Override
  public String describe() {
    return "the ledger of " + node + " refuses job " + run.jobId() + ": " + refusals;
  }

  @Override
  public boolean concernsJob(long jobId) {
    return run.jobId() == jobId;
  }
}
