package ctldsim.protocol.accounting;

import ctldsim.protocol.SlurmError;

/** The errors of slurmdbd. A refusal's detail says which record or which right is the cause. */
public final class DbdErrors {
  public static final SlurmError JOBS_ACTIVE =
      new SlurmError("Job(s) active, cancel job(s) before remove");
  public static final SlurmError LOSES_DEFAULT_QOS =
      new SlurmError(
          "This request would make it so some associations would not have access to their default qos.");
  public static final SlurmError REMOVES_DEFAULT_ACCOUNT =
      new SlurmError("You can not remove the default account of a user");
  public static final SlurmError REMOVES_ROOT =
      new SlurmError("You are not allowed to remove the root account.");
  public static final SlurmError OUTSIDE_DEFAULT_ACCOUNT =
      new SlurmError("Can't modify because these users aren't associated with new default account");
  public static final SlurmError OUTSIDE_DEFAULT_WCKEY =
      new SlurmError("Can't modify because these users aren't associated with new default wckey");
  public static final SlurmError ABOVE_PARENT_LIMITS =
      new SlurmError("Coordinators can not increase job limits beyond the parent ones");
  public static final SlurmError NO_PARENT = new SlurmError("No parent account");
  public static final SlurmError MOVED_BELOW_ITSELF =
      new SlurmError("An account cannot be moved below itself");
  public static final SlurmError PREEMPTION_LOOP = new SlurmError("QOS Preemption loop detected");
  public static final SlurmError INVALID_TRES =
      new SlurmError("Invalid Trackable RESource (TRES) specification");

  private DbdErrors() {}
}
