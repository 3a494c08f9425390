package ctldsim.simulation.snapshot;

import com.google.common.base.Ascii;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.kernel.Clock;
import ctldsim.common.kernel.ClockStart;
import ctldsim.simulation.snapshot.text.RecordKind;
import ctldsim.simulation.snapshot.text.ShowOutput;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.time.DateTimeException;
import java.time.OffsetDateTime;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.function.ToLongFunction;

/** When a snapshot was taken. */
public final class SnapshotTime {
  private SnapshotTime() {}

  /** Reads the output of {@code date +%FT%T%z}. */
  public static ClockStart of(ConfigText taken) {
    String text = taken.text().strip();
    try {
      return ClockStart.of(
          OffsetDateTime.parse(
              text,
              DateTimeFormatter.ofPattern("uuuu-MM-dd['T'][ ]HH:mm:ss[ ][XXX][XX]", Locale.ROOT)));
    } catch (DateTimeException malformed) {
      String firstLine = Ascii.truncate(text.lines().findFirst().orElse(""), 120, "...");
      throw new InputException(
          new SourceLocation(taken.file(), taken.firstLine(), firstLine),
          "this is not a moment with its zone, such as 2026-03-01T09:00:00+0100",
          "write the file with: date +%FT%T%z");
    }
  }

  /** The latest moment that the files know to have passed, which is taken to be in UTC. */
  public static Optional<ClockStart> impliedBy(SnapshotFiles files) {
    long latest =
        Math.max(
            latest(files.jobs(), RecordKind.JOB, SnapshotTime::ofJob),
            latest(files.nodes(), RecordKind.NODE, SnapshotTime::ofNode));
    return latest > Clock.UNSET ? Optional.of(new ClockStart(latest, 0)) : Optional.empty();
  }

  private static long latest(
      Optional<ConfigText> file, RecordKind kind, ToLongFunction<ShowRecord> moment) {
    LongSummaryStatistics moments = new LongSummaryStatistics();
    file.ifPresent(
        text ->
            ShowOutput.read(
                text, kind, toldLater -> {}, record -> moments.accept(moment.applyAsLong(record))));
    return moments.getMax();
  }

  private static long ofJob(ShowRecord job) {
    long seen = Math.max(job.moment("SubmitTime"), job.moment("LastSchedEval"));
    return job.is("JobState", "RUNNING")
        ? Math.max(seen, job.moment("StartTime") + job.duration("RunTime").orElse(0))
        : seen;
  }

  private static long ofNode(ShowRecord node) {
    return Math.max(node.moment("SlurmdStartTime"), node.moment("LastBusyTime"));
  }
}
