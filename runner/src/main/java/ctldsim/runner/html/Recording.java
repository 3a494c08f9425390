package ctldsim.runner.html;

import ctldsim.common.journal.Entry;
import ctldsim.common.kernel.ClockStart;
import ctldsim.protocol.Slurmctld;
import ctldsim.runner.scenario.play.BoundedSimulation;
import ctldsim.runner.scenario.play.StoryLine;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Watches one run of a scenario, and makes its {@link Timeline}. */
final class Recording {
  private static final int MOST_LINES = 5_000;

  private final Set<String> notes = new LinkedHashSet<>();
  private final RecordedAnswers replies = new RecordedAnswers(notes);
  private final NodeTracks nodes = new NodeTracks(replies, notes);
  private final JobTracks jobs = new JobTracks(replies, notes);
  private final List<StoryLine> story = new ArrayList<>();
  private @Nullable BoundedSimulation bounded;
  private boolean eventful;
  private boolean controllerIsUp;

  /** Begins to watch a simulation that has not begun. */
  void watch(BoundedSimulation watched) {
    bounded = watched;
    replies.countFrom(watched.start());
    watched.simulation().journal().subscribe(entry -> read(watched.start(), entry));
    watched.afterEachInstant(
        () -> {
          long time = update(watched);
          if (eventful || changedAt(time)) {
            replies.askAboutUnsettled(time, watched.simulation().why());
          }
          eventful = false;
        });
  }

  private boolean changedAt(long time) {
    return Stream.concat(nodes.tracks().stream(), jobs.tracks())
        .anyMatch(track -> track.changedAt(time));
  }

  void tell(StoryLine line) {
    if (story.size() < MOST_LINES) {
      story.add(line);
    } else {
      notes.add("Only the first " + MOST_LINES + " lines of the steps and the log are shown.");
    }
  }

  private void read(ClockStart start, Entry entry) {
    eventful = true;
    nodes.read(start.secondsUntil(entry.time()), entry.event());
    jobs.read(start.secondsUntil(entry.time()), entry.event());
    StoryLine.ofLog(start, entry).forEach(this::tell);
  }

  /** Brings the lanes up to the present moment, and returns it. */
  private long update(BoundedSimulation watched) {
    long time = watched.elapsed();
    Optional<Slurmctld> controller = watched.simulation().slurmctld();
    if (controllerIsUp != controller.isPresent()) {
      controllerIsUp = controller.isPresent();
      replies.doubtAll();
    }
    controller.ifPresentOrElse(up -> nodes.update(time, up), () -> nodes.showControllerDown(time));
    controller.ifPresent(up -> jobs.update(time, up));
    return time;
  }

  /** The timeline, or null if the story never began. */
  @Nullable Timeline finish() {
    if (bounded == null) {
      return null;
    }
    long end = update(bounded);
    replies.askAboutAll(end, bounded.simulation().why());
    return new Timeline(
        end,
        nodes.tracks().stream().map(Track::lane).toList(),
        jobs.lanes(),
        jobs.names(),
        replies.bySubject(),
        replies.stoppedAt(),
        story,
        List.copyOf(notes));
  }
}
