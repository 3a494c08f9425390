package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;

/**
 * Why a job's status changed, with the sentence for people and the lines for Slurm's log. In both,
 * {@code {job}} is the job, {@code {nodes}} its nodes and {@code {subject}} the event's subject.
 */
public enum JobCause {
  SUBMITTED("is submitted"),
  RESTORED("is taken from the snapshot"),
  /** The new record of a task that leaves its array's gathered one. */
  SPLIT_FROM_ARRAY("becomes a record of its own, as a task of array {subject}"),
  BECAME_COMPONENT("is component {subject} of a heterogeneous job"),
  COMPONENT_REFUSED(
      "is cancelled, because a later component is refused",
      "Cancelling aborted hetjob submit: {job}"),
  TASKS_LEFT("has fewer waiting tasks"),
  ELIGIBLE("becomes eligible"),

  ALLOCATED("is given {nodes}"),
  BOUND(
      "has its count of GRES bound to devices on {subject}",
      "Bound {job} GRES in place on node {subject}"),
  CONFIGURED(
      "has all its nodes up, and begins to run",
      "job_time_limit: Configuration for {job} complete",
      "Resetting {job} start time for node power up"),
  COMPONENT_CONFIGURED("has its time limit count anew, since component {subject} is up"),
  COMPONENT_LIMIT_RESTORED("shows its full time limit again, and keeps its earlier end"),
  PREPARED(
      "has been prepared by PrologSlurmctld, and begins to run",
      "prolog_running_decr: Configuration for {job} is complete"),
  SCRIPT_ENDED("no longer waits for its {subject}"),
  EXITED("exits with {subject}", "_job_complete: {job} {subject}", "_job_complete: {job} done"),
  SCRIPT_KILLED("had its script ended with status {subject}"),
  NOT_IMMEDIATE("cannot start at once, as --immediate demands"),
  REFUSED("is refused, because it could never run"),
  STEP_FAILED("had a step that failed"),
  CANCELLED("is cancelled", "_slurm_rpc_kill_job: REQUEST_KILL_JOB {job} uid {subject}"),
  TIMED_OUT("has reached its time limit", "Time limit exhausted for {job}"),
  MISSED_DEADLINE("can no longer meet its deadline", "{job} exceeded its deadline"),
  DEPENDENCY_FAILED(
      "has a dependency that can never be met",
      "_kill_dependent: Job dependency can't be satisfied, cancelling {job}"),
  GRACE_BEGAN("is to be preempted for {subject} when its GraceTime ends"),
  PREEMPTED(
      "is preempted for {subject}",
      "preempted {job} has been killed to reclaim resources for {subject}"),
  REQUEUED_BY_PREEMPTION(
      "is requeued to make room for {subject}",
      "preempted {job} has been requeued to reclaim resources for {subject}"),
  SUSPENDED("is suspended {subject}"),
  RESUMED_BY_REQUEST("is resumed on request"),
  RESUMED_IN_TURN("is resumed, because {subject}"),
  SIGNALLED("is sent {subject}"),
  SHRUNK("gives up {subject}", "sched: _update_job: setting nodes to {nodes} for {job}"),
  REQUEUED_AS_EXPEDITED("is requeued by --requeue=expedite, after exit code {subject}"),
  EPILOG_FAILED("has had its Epilog fail on {subject}"),
  LOST_NODE(
      "goes on without {subject}, which failed",
      "error: Removing failed node {subject} from {job}"),
  KILLED_BY_NODE_FAILURE(
      "is killed because {subject} failed", "Killing {job} on failed node {subject}"),
  REQUEUED_BY_NODE_FAILURE(
      "is requeued because {subject} failed", "requeue job {job} due to failure of node {subject}"),
  MISSING_FROM_NODE(
      "has lost its script, which {subject} no longer has",
      "Batch {job} missing from batch node {subject} (not found BatchStartTime after startup)"),
  REQUEUED_AS_MISSING(
      "is requeued, because {subject} no longer has its script",
      "Batch {job} missing from batch node {subject} (not found BatchStartTime after startup), Requeuing job",
      "_job_complete: requeue {job} due to node failure"),
  OUTLIVED_CONFIGURATION("cannot go on, because {subject}"),
  LAUNCH_LOST(
      "is requeued, because its script could not be sent to {subject}",
      "_job_complete: requeue {job} per user/system request"),
  LAUNCH_FAILED("could not be launched, because the Prolog failed on {subject}"),
  REQUEUED_BY_PROLOG_SLURMCTLD("is requeued, because PrologSlurmctld failed"),
  REQUEUED_BY_EXIT_CODE("is requeued, because {subject} lists its exit code"),
  REQUEUED_BY_REQUEST("is requeued on request"),
  CLEANED_UP("has left all its nodes"),
  HELD("is held"),
  RELEASED("is released"),
  SWITCH_WAIT_ENDED("has waited as long as its --switches asks, and now takes any layout"),
  UPDATED("is updated: {subject}"),
  /** The controller drops the record. */
  FORGOTTEN("is forgotten, {subject}");

  private final String sentence;
  private final ImmutableList<String> logLines;

  JobCause(String sentence, String... logLines) {
    this.sentence = sentence;
    this.logLines = ImmutableList.copyOf(logLines);
  }

  String sentence() {
    return sentence;
  }

  ImmutableList<String> logLines() {
    return logLines;
  }
}
