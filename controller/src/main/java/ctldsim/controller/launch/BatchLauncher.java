package ctldsim.controller.launch;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.message.BatchLaunch;
import ctldsim.common.message.BatchWork;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.FilePattern;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Submission;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Prepares a batch job's script for its first node. */
public final class BatchLauncher {
  private static final String BATCH_STEP_ID = "-5";

  private final Context context;

  public BatchLauncher(Context context) {
    this.context = context;
  }

  /** Null for the job of an srun or salloc, whose own process does the work. */
  public @Nullable BatchLaunch batchFor(Job job) {
    BatchWork work = job.request().work();
    if (work == null) {
      return null;
    }
    if (work instanceof BatchWork.Timed) {
      return new BatchLaunch(work, ImmutableMap.of(), "/dev/null", "/dev/null", false);
    }
    JobStatus status = job.status();
    Submission submission = job.request().submission();
    String host = job.allocation().shares().get(0).node();
    Map<String, String> environment = new LinkedHashMap<>(submission.environment());
    environment.putAll(JobEnvironment.of(context.conf(), context.clock().start(), status));
    environment.put("ENVIRONMENT", "BATCH");
    environment.put("HOSTNAME", host);
    environment.put("PWD", submission.workDir());
    environment.put("SLURM_STEP_ID", BATCH_STEP_ID);
    environment.put("SLURM_STEPID", BATCH_STEP_ID);
    FilePattern files = FilePattern.ofBatch(status, host);
    String stdout = files.path(FilePattern.batchOutput(status));
    String stderr = submission.stderr() == null ? stdout : files.path(submission.stderr());
    return new BatchLaunch(
        work, ImmutableMap.copyOf(environment), stdout, stderr, submission.append());
  }
}
