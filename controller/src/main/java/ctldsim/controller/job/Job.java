package ctldsim.controller.job;

import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.message.JobRun;
import ctldsim.common.process.User;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.Hold;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.Obstacle;
import ctldsim.protocol.job.Plan;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The controller's record of a job. Only the {@link JobTable} replaces its status. */
public final class Job {
  static final ImmutableLongArray UNWEIGHTED = ImmutableLongArray.of(1);

  private final int hash;
  private JobStatus status;
  private Obstacle obstacle = Obstacle.NONE;
  private @Nullable SharedObstacle shared;

  // Each period gives a deep queue new priorities, so a lone one is kept as a plain number.
  private long firstPriority = UNWEIGHTED.get(0);
  private @Nullable ImmutableLongArray severalPriorities;

  private @Nullable Plan plan;
  private long lastConsidered;
  private long placeInList;
  private long firstBilling = -1;
  private boolean showsNoTasks;
  private @Nullable List<Job> components;
  private final LastTrial trial = new LastTrial();

  Job(JobStatus status) {
    this.status = status;
    this.hash = Long.hashCode(status.id());
    this.lastConsidered = status.submitTime();
    this.placeInList = status.id();
  }

  /** A job that is in no table, for asking what would become of it. */
  public static Job hypothetical(JobStatus status) {
    return new Job(status);
  }

  /** A stand-in for this pending job in one of its several QOS, with its present priorities. */
  public Job inQos(String name) {
    Job tried = new Job(status.inQos(name));
    tried.setPriorities(priorities());
    return tried;
  }

  /** Its stand-in in each of its QOS, or just itself if it has one. */
  public List<Job> inEachQos() {
    List<String> choices = request().qosChoices();
    return choices.isEmpty() ? List.of(this) : choices.stream().map(this::inQos).toList();
  }

  /**
   * Each job equals only itself. The JVM's own hash of an object is dear when it is first asked.
   */
  @Override
  public int hashCode() {
    return hash;
  }

  public JobStatus status() {
    return status;
  }

  void setStatus(JobStatus next) {
    status = next;
    if (!next.isPending() || next.hold() != Hold.NONE) {
      plan = null;
    }
  }

  public long id() {
    return status.id();
  }

  public JobRequest request() {
    return status.request();
  }

  public User user() {
    return status.request().user();
  }

  /** Its present run, or its next while it is pending. */
  public JobRun run() {
    return new JobRun(status.id(), status.restarts());
  }

  /** All components of its heterogeneous job, by offset; for any other job only itself. */
  public List<Job> components() {
    return components == null ? List.of(this) : Collections.unmodifiableList(components);
  }

  /** Those of its {@link #components} that hold resources. */
  public List<Job> runningComponents() {
    return components().stream().filter(each -> each.status.holdsResources()).toList();
  }

  void setComponents(List<Job> shared) {
    components = shared;
  }

  /** The first component of its heterogeneous job, or else itself. */
  public Job leader() {
    return components == null ? this : components.get(0);
  }

  /** Whether it has its nodes, and no component still waits for nodes or for their boot. */
  public boolean isUnderWay() {
    return status.holdsResources()
        && !status.configuring()
        && (components == null
            || components.stream()
                .noneMatch(each -> each.status.isPending() || each.status.configuring()));
  }

  /** Whether a batch script runs on its first node. Of components only the first has one. */
  public boolean runsScript() {
    return request().isBatch() && !status.isLaterComponent() && isUnderWay();
  }

  /**
   * The allocation of a job that is known to have one, as the nodes' usage counts it. While
   * scontrol has the job suspended that is without the cores, which only its status still names.
   */
  public Allocation allocation() {
    return status.isSuspendedByRequest() ? status.allocated().withoutCores() : status.allocated();
  }

  /** Why it waits, or why it ended badly. */
  public Obstacle obstacle() {
    return shared == null ? obstacle : shared.obstacle();
  }

  void setObstacle(Obstacle next) {
    stopSharingObstacle();
    obstacle = next;
  }

  public void share(SharedObstacle common) {
    shared = common;
  }

  /** Keeps as its own what it has been told so far. */
  public void stopSharingObstacle() {
    SharedObstacle common = shared;
    if (common != null) {
      obstacle = obstacle();
      lastConsidered = lastConsidered();
      shared = null;
      common.leftBy(this);
    }
  }

  /** 0 while it is held or suspended by scontrol, else the highest among its partitions. */
  public long priority() {
    long highest = 0;
    for (String partition : status.partitions()) {
      highest = Math.max(highest, priorityIn(partition));
    }
    return highest;
  }

  public long priorityIn(String partition) {
    if (status.hold() != Hold.NONE || status.suspension().takesPriority()) {
      return 0;
    }
    return givenPriorityIn(partition);
  }

  /** The priority that it was last given, which counts while it is in the queue. */
  public long givenPriorityIn(String partition) {
    ImmutableLongArray several = severalPriorities;
    int place = several == null ? 0 : placeOfPriority(partition);
    return several != null && place >= 0 && place < several.length()
        ? several.get(place)
        : firstPriority;
  }

  /** Priorities are listed for each partition in the first QOS, then in the second, and so on. */
  private int placeOfPriority(String partition) {
    JobRequest request = request();
    int qos = Math.max(0, request.qosChoices().indexOf(request.qos()));
    int place = request.partitions().indexOf(partition);
    return place < 0 ? place : qos * request.partitions().size() + place;
  }

  ImmutableLongArray priorities() {
    return severalPriorities == null ? ImmutableLongArray.of(firstPriority) : severalPriorities;
  }

  boolean hasPriorities(ImmutableLongArray these) {
    return severalPriorities == null
        ? these.length() == 1 && these.get(0) == firstPriority
        : severalPriorities.equals(these);
  }

  void setPriorities(ImmutableLongArray next) {
    firstPriority = next.get(0);
    if (next.length() > 1 || severalPriorities != null) {
      severalPriorities = next.length() > 1 ? next : null;
    }
  }

  public Optional<Plan> plan() {
    return Optional.ofNullable(plan);
  }

  public void setPlan(@Nullable Plan next) {
    plan = next;
  }

  /** The partition that it runs or ran in, or else the last in which it was tried. */
  public String partitionLastTried() {
    List<String> own = status.partitions();
    return trial.partition().filter(own::contains).orElse(own.get(0));
  }

  /** The billing of its first run, which Slurm does not work out again after a requeue. */
  public long keepFirstBilling(long billing) {
    firstBilling = firstBilling < 0 ? billing : firstBilling;
    return firstBilling;
  }

  /** Whether its tasks were all cancelled by their indices, which leaves it showing none. */
  public boolean showsNoTasks() {
    return showsNoTasks;
  }

  public void showNoTasks() {
    showsNoTasks = true;
  }

  public LastTrial trial() {
    return trial;
  }

  /** Lower for a record that stands earlier in the controller's list of jobs. */
  public long placeInList() {
    return placeInList;
  }

  /**
   * A task that leaves its array takes over the array's place, and the rest goes to the end
   * (scenario last-array-task-is-youngest-in-job-list).
   */
  void takePlaceOf(Job gathered) {
    placeInList = gathered.placeInList;
    gathered.placeInList = id();
  }

  /** When a scheduler last looked at it. */
  public long lastConsidered() {
    return shared == null ? lastConsidered : Math.max(lastConsidered, shared.considered());
  }

  public void considered(long now) {
    lastConsidered = now;
  }
}
