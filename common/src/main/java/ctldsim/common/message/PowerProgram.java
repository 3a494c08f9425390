package ctldsim.common.message;

/** The programs through which power saving reaches the cloud. */
public enum PowerProgram {
  RESUME("ResumeProgram"),
  SUSPEND("SuspendProgram"),
  RESUME_FAIL("ResumeFailProgram");

  private final String key;

  PowerProgram(String key) {
    this.key = key;
  }

  /** Its key in slurm.conf. */
  public String key() {
    return key;
  }
}
