package ctldsim.protocol.step;

/** The phases of a step's admission, in their order. */
public enum AdmissionPhase {
  AUTHORITY("authority and policy", "the job is running, is the user's, and may have another step"),
  DEMAND("demand", "the step would fit the job if no other ran"),
  BACKING("backing", "the job's nodes are up"),
  CAPACITY("capacity", "the other steps leave enough"),
  VALIDATION("validation", "its layout and time limit are allowed"),
  LEASE("lease", "it has its number, CPUs, memory and devices");

  private final String title;
  private final String finding;

  AdmissionPhase(String title, String finding) {
    this.title = title;
    this.finding = finding;
  }

  public String title() {
    return title;
  }

  /** What is known once the phase is completed. */
  public String finding() {
    return finding;
  }
}
