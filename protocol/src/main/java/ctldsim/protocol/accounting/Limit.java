package ctldsim.protocol.accounting;

/** A limit that a QOS or an association may set, in the order in which they are tested. */
public enum Limit {
  GRP_JOBS("GrpJobs", Scope.GROUP, Measure.RUNNING_JOBS),
  GRP_WALL("GrpWall", Scope.GROUP, Measure.WALL_USED),
  MAX_JOBS_PER_ACCOUNT("MaxJobsPerAccount", Scope.ACCOUNT, Measure.RUNNING_JOBS),
  /** On an association this is MaxJobs. */
  MAX_JOBS("MaxJobsPerUser", Scope.USER, Measure.RUNNING_JOBS),
  MAX_WALL("MaxWall", Scope.JOB, Measure.TIME_LIMIT),
  GRP_TRES_MINUTES("GrpTRESMins", Scope.GROUP, Measure.MINUTES_USED),
  GRP_TRES("GrpTRES", Scope.GROUP, Measure.TRES),
  GRP_TRES_RUN_MINUTES("GrpTRESRunMins", Scope.GROUP, Measure.MINUTES_AHEAD),
  MAX_TRES_MINUTES_PER_JOB("MaxTRESMinsPerJob", Scope.JOB, Measure.MINUTES_AHEAD),
  MAX_TRES_PER_JOB("MaxTRESPerJob", Scope.JOB, Measure.TRES),
  MAX_TRES_PER_NODE("MaxTRESPerNode", Scope.JOB, Measure.TRES_PER_NODE),
  MIN_TRES_PER_JOB("MinTRESPerJob", Scope.JOB, Measure.LEAST_TRES),
  MAX_TRES_PER_ACCOUNT("MaxTRESPerAccount", Scope.ACCOUNT, Measure.TRES),
  MAX_TRES_PER_USER("MaxTRESPerUser", Scope.USER, Measure.TRES),
  MAX_TRES_RUN_MINUTES_PER_ACCOUNT(
      "MaxTRESRunMinsPerAccount", Scope.ACCOUNT, Measure.MINUTES_AHEAD),
  MAX_TRES_RUN_MINUTES_PER_USER("MaxTRESRunMinsPerUser", Scope.USER, Measure.MINUTES_AHEAD),
  GRP_SUBMIT_JOBS("GrpSubmitJobs", Scope.GROUP, Measure.SUBMITTED_JOBS),
  MAX_SUBMIT_JOBS_PER_ACCOUNT("MaxSubmitJobsPerAccount", Scope.ACCOUNT, Measure.SUBMITTED_JOBS),
  /** On an association this is MaxSubmitJobs. */
  MAX_SUBMIT_JOBS("MaxSubmitJobsPerUser", Scope.USER, Measure.SUBMITTED_JOBS),
  GRP_JOBS_ACCRUE("GrpJobsAccrue", Scope.GROUP, Measure.ACCRUING_JOBS),
  MAX_JOBS_ACCRUE_PER_ACCOUNT("MaxJobsAccruePerAccount", Scope.ACCOUNT, Measure.ACCRUING_JOBS),
  /** On an association this is MaxJobsAccrue. */
  MAX_JOBS_ACCRUE("MaxJobsAccruePerUser", Scope.USER, Measure.ACCRUING_JOBS),
  MIN_PRIO_THRESHOLD("MinPrioThresh", Scope.JOB, Measure.PRIORITY_TO_RESERVE);

  /** Whose jobs count together. */
  public enum Scope {
    GROUP,
    ACCOUNT,
    USER,
    JOB
  }

  /** What is counted. */
  public enum Measure {
    RUNNING_JOBS,
    SUBMITTED_JOBS,
    /** Pending jobs that gain age. */
    ACCRUING_JOBS,
    /** The least priority for which backfill keeps nodes. */
    PRIORITY_TO_RESERVE,
    TIME_LIMIT,
    WALL_USED,
    TRES,
    TRES_PER_NODE,
    LEAST_TRES,
    MINUTES_USED,
    MINUTES_AHEAD
  }

  private final String setting;
  private final Scope scope;
  private final Measure measure;

  Limit(String setting, Scope scope, Measure measure) {
    this.setting = setting;
    this.scope = scope;
    this.measure = measure;
  }

  public Scope scope() {
    return scope;
  }

  public Measure measure() {
    return measure;
  }

  /** Its name on a QOS. */
  public String setting() {
    return setting;
  }

  /** Its name on an association, which is one user's already. */
  public String associationSetting() {
    return setting.replace("PerUser", "");
  }

  /** Whether its value is in seconds. */
  public boolean isDuration() {
    return measure == Measure.TIME_LIMIT || measure == Measure.WALL_USED;
  }

  /** Whether it has a value for each TRES. */
  public boolean isPerTres() {
    return switch (measure) {
      case TRES, TRES_PER_NODE, LEAST_TRES, MINUTES_USED, MINUTES_AHEAD -> true;
      case RUNNING_JOBS,
          SUBMITTED_JOBS,
          ACCRUING_JOBS,
          PRIORITY_TO_RESERVE,
          TIME_LIMIT,
          WALL_USED ->
          false;
    };
  }

  /** Whether it caps what has been used in all, rather than what is in use. */
  public boolean isBudget() {
    return measure == Measure.MINUTES_USED || measure == Measure.WALL_USED;
  }

  public boolean isForQosOnly() {
    return scope == Scope.ACCOUNT
        || (scope == Scope.USER && isPerTres())
        || this == MIN_TRES_PER_JOB;
  }
}
