package ctldsim.nodesim.event;

import com.google.common.base.Ascii;
import ctldsim.common.message.JobRun;
import ctldsim.common.process.ExitStatus;
import java.util.List;

/** The Prolog or the Epilog, as {@code script} names it, has failed on a node. */
public record JobScriptFailed(String node, JobRun run, String script, ExitStatus status)
    implements SlurmdEvent {
  @Override
  public String describe() {
    return "the " + script + " of job " + run.jobId() + " fails on " + node + " with " + status;
  }

  @Override
  public List<String> logLines() {
    return List.of(
        "error: [job "
            + run.jobId()
            + "] "
            + Ascii.toLowerCase(script)
            + " failed status="
            + status);
  }

  @Override
  public boolean concernsJob(long jobId) {
    return run.jobId() == jobId;
  }
}
