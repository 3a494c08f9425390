package ctldsim.nodesim.slurmd;

import java.util.List;
import java.util.Map;

/** What the controller hands the site's programs about jobs. It is made only if a program runs. */
public interface ProgramInputs {
  /**
   * The variables that describe a job to its Prolog, or to its Epilog once it has {@code ended}.
   */
  Map<String, String> jobVariables(long jobId, boolean ended);

  /** The same for PrologSlurmctld and EpilogSlurmctld, which are told more. */
  Map<String, String> controllerVariables(long jobId, boolean ended);

  /** The text of SLURM_RESUME_FILE: which jobs wait for which of {@code nodes}. */
  String resumeFile(List<String> nodes);
}
