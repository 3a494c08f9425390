package ctldsim.controller.launch;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Lists;
import ctldsim.common.message.BatchLaunch;
import ctldsim.common.message.BatchWork;
import ctldsim.controller.job.Job;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.FilePattern;
import ctldsim.protocol.job.HetEnvironment;
import ctldsim.protocol.job.JobEnvironment;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.ResourceRequest;
import ctldsim.protocol.job.StoredOption;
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

  /**
   * Null for the job of an srun or salloc, whose own process does the work, and for a later
   * component.
   */
  public @Nullable BatchLaunch batchFor(Job job) {
    BatchWork work = job.request().work();
    if (work == null) {
      return null;
    }
    if (work instanceof BatchWork.Timed) {
      return new BatchLaunch(work, ImmutableMap.of(), null, "/dev/null", "/dev/null", false);
    }
    JobStatus status = job.status();
    if (status.isLaterComponent()) {
      return null;
    }
    Submission submission = job.request().submission();
    String host = job.allocation().shares().get(0).node();
    Map<String, String> environment = new LinkedHashMap<>(submission.environment());
    environment.putAll(JobEnvironment.of(context.conf(), context.clock().start(), status));
    environment.putAll(ofBatchAlone(status));
    if (status.het() != null) {
      HetEnvironment.addForScript(
          environment, context.conf(), Lists.transform(job.components(), Job::status));
    }
    environment.put("ENVIRONMENT", "BATCH");
    environment.put("HOSTNAME", host);
    environment.put("PWD", submission.workDir());
    environment.put("SLURM_STEP_ID", BATCH_STEP_ID);
    environment.put("SLURM_STEPID", BATCH_STEP_ID);
    FilePattern files = FilePattern.ofBatch(status, host);
    String stdout = files.path(FilePattern.batchOutput(status));
    String stderr = submission.stderr() == null ? stdout : files.path(submission.stderr());
    String stdin = submission.text(StoredOption.STDIN);
    return new BatchLaunch(
        work,
        ImmutableMap.copyOf(environment),
        stdin == null ? null : files.path(stdin),
        stdout,
        stderr,
        submission.append());
  }

  private static Map<String, String> ofBatchAlone(JobStatus job) {
    ResourceRequest asked = job.request().resources();
    int cpus = JobEnvironment.cpusPerNode(job.allocated(), asked).get(0);
    return ImmutableMap.of(
        "SLURM_JOB_EXCLUSIVE",
        job.allocated().exclusivity().name(),
        "SLURM_JOB_OVERSUBSCRIBE",
        job.oversubscribes() ? "YES" : "NO",
        "SLURM_CPUS_ON_NODE",
        Integer.toString(cpus));
  }
}
