package ctldsim.runner.html;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.Maps;
import ctldsim.commands.show.ArrayText;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.journal.Event;
import ctldsim.common.message.JobScript;
import ctldsim.common.process.User;
import ctldsim.protocol.Slurmctld;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.ArrayPlace;
import ctldsim.protocol.job.FindJobs;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.JobView;
import ctldsim.protocol.step.Step;
import ctldsim.protocol.step.StepEnded;
import ctldsim.protocol.step.StepStarted;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A lane for each job, and below it one for each step that srun made. */
final class JobTracks {
  static final int MOST_JOBS = 200;
  static final int MOST_STEPS = 20;

  private static final class Followed {
    final Track track;
    final Map<Integer, Track> steps = new TreeMap<>();

    /** Where each step runs that has not ended, by its id. */
    final Map<Integer, String> stepPlaces = new TreeMap<>();

    JobStatus status;

    Followed(JobStatus status) {
      String subject = "job " + status.id();
      this.track = new Track(subject, subject, /* nested= */ false);
      this.status = status;
    }

    Stream<Track> tracks() {
      return Stream.concat(Stream.of(track), steps.values().stream());
    }

    /** By its last id, since the record of an array's waiting tasks ends as its last task. */
    String nameOf(Track own) {
      return own.subject().replaceFirst("\\d+", ArrayText.jobId(status));
    }

    Timeline.Lane laneOf(Track own) {
      String name = status.request().name();
      return own.laneLabelled(
          nameOf(own) + (own.equals(track) && !name.equals("wrap") ? " · " + name : ""));
    }
  }

  /** The tasks of an array stand together, in the order of their indices. */
  private static final Comparator<JobStatus> ORDER =
      Comparator.comparingLong(
              (JobStatus job) -> job.array() == null ? job.id() : job.array().arrayId())
          .thenComparingInt(
              job ->
                  job.array() == null || job.array().tasks().isEmpty()
                      ? Integer.MAX_VALUE
                      : job.array().task());

  private final Map<Long, Followed> jobs = new TreeMap<>();
  private final RecordedAnswers replies;
  private final Set<String> notes;

  JobTracks(RecordedAnswers replies, Set<String> notes) {
    this.replies = replies;
    this.notes = notes;
  }

  void read(long time, Event event) {
    if (event instanceof JobChanged change) {
      follow(time, change.after());
    } else if (event instanceof StepStarted started) {
      show(
          time,
          started.step(),
          JobState.RUNNING,
          " on " + HostList.compress(started.step().nodes()));
    } else if (event instanceof StepEnded ended) {
      show(
          time,
          ended.step(),
          ended.state(),
          ended.state() == JobState.FAILED ? " " + ended.status() : "");
    }
  }

  private void follow(long time, JobStatus status) {
    if (!jobs.containsKey(status.id())) {
      if (jobs.size() == MOST_JOBS) {
        notes.add("Only the first " + MOST_JOBS + " jobs have lanes.");
        return;
      }
      jobs.put(status.id(), new Followed(status));
    }
    Followed job = requireNonNull(jobs.get(status.id()));
    if (status.holdsResources() && status.isSuspended() != job.status.isSuspended()) {
      job.stepPlaces.forEach(
          (id, place) ->
              requireNonNull(job.steps.get(id))
                  .show(time, SpanStyle.of(status.state()), status.state() + place));
    }
    job.status = status;
    replies.follow(job.track, why -> why.job(status.id()));
    if (!status.isPending()) {
      Allocation allocation = status.allocation();
      String place =
          status.holdsResources() && allocation != null
              ? " on " + HostList.compress(allocation.nodes())
              : "";
      JobScript awaited = status.awaitedScript();
      String script = awaited == null ? "" : ", while " + awaited.key() + " runs";
      job.track.show(time, SpanStyle.of(status.shownState()), status.shownState() + place + script);
    }
  }

  private void show(long time, Step step, JobState state, String detail) {
    Followed job = jobs.get(step.jobId());
    if (job == null || !step.isNumbered()) {
      return;
    }
    if (step.id() >= MOST_STEPS) {
      notes.add("Only the first " + MOST_STEPS + " steps of a job have lanes.");
      return;
    }
    String subject = "step " + step.fullId();
    Track track =
        job.steps.computeIfAbsent(
            step.id(), unused -> new Track(subject, subject, /* nested= */ true));
    replies.follow(track, why -> why.step(step.jobId(), step.suffix()));
    track.show(time, SpanStyle.of(state), state + detail);
    if (state == JobState.RUNNING) {
      job.stepPlaces.put(step.id(), detail);
    } else {
      job.stepPlaces.remove(step.id());
    }
  }

  /** Adds what the events do not say: why each job waits, and which ones a clean start has lost. */
  void update(long time, Slurmctld controller) {
    Map<Long, Followed> open =
        Maps.filterValues(jobs, job -> !job.status.isFinished() || job.status.completing());
    Map<Long, JobView> views =
        Maps.uniqueIndex(controller.handle(User.ROOT, FindJobs.of(open.keySet())), JobView::id);
    for (Followed job : open.values()) {
      JobView known = views.get(job.status.id());
      if (known != null && job.status.isPending()) {
        JobState state = job.status.shownState();
        ArrayPlace array = job.status.array();
        String tasks =
            array != null && array.tasks().length() > 1 ? " as " + ArrayText.jobId(job.status) : "";
        job.track.show(
            time, SpanStyle.of(state), state + " (" + known.reason().text() + ")" + tasks);
      } else if (known == null) {
        job.tracks()
            .filter(track -> !track.hasEnded())
            .forEach(track -> track.show(time, SpanStyle.FAILED, "forgotten by the controller"));
      }
    }
  }

  Stream<Track> tracks() {
    return jobs.values().stream().flatMap(Followed::tracks);
  }

  List<Timeline.Lane> lanes() {
    return jobs.values().stream()
        .sorted(Comparator.comparing(job -> job.status, ORDER))
        .flatMap(job -> job.tracks().map(job::laneOf))
        .toList();
  }

  /** The names of tasks, of components and of their steps, by their subjects. */
  Map<String, String> names() {
    Map<String, String> names = new TreeMap<>();
    jobs.values()
        .forEach(job -> job.tracks().forEach(own -> names.put(own.subject(), job.nameOf(own))));
    names.entrySet().removeIf(name -> name.getKey().equals(name.getValue()));
    return names;
  }
}
