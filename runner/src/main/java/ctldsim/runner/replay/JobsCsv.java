package ctldsim.runner.replay;

import static ctldsim.runner.report.Csv.text;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobState;
import ctldsim.protocol.job.JobStatus;
import ctldsim.runner.workload.TraceJob;
import ctldsim.runner.workload.Workload;
import ctldsim.simulation.Simulation;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;

/** Writes a row for each job, in the order of submission. */
public final class JobsCsv implements ReplayObserver {
  private static final String HEADER =
      "job_id,submit,start,end,nodes,state,wait,partition,user,cpus,gpus,configuring,requeues,recorded_start";

  /**
   * Rows wait for earlier jobs to end. Beyond this many they are written out of order, to bound
   * memory.
   */
  private static final int MOST_WAITING_ROWS = 200_000;

  private static final String UNFINISHED = "";

  private final Writer out;
  private final ImmutableSet<JobGrouping> added;
  private final Map<Long, String> waitingRows = new LinkedHashMap<>();

  /** A failure to write is thrown as an {@link UncheckedIOException}. */
  public JobsCsv(Writer out, Set<JobGrouping> groupings) {
    this.added = Sets.difference(groupings, ImmutableSet.of(JobGrouping.USER)).immutableCopy();
    this.out = out;
  }

  @Override
  public void beginning(Simulation simulation, Workload workload) {
    write(HEADER + addedCells(JobGrouping::word));
  }

  @Override
  public void submitted(long slurmId, TraceJob job) {
    waitingRows.put(slurmId, UNFINISHED);
  }

  @Override
  public void ended(JobOutcome outcome) {
    String row = rowOf(outcome);
    if (waitingRows.replace(outcome.status().id(), row) == null) {
      write(row);
    }
    for (Iterator<String> rows = waitingRows.values().iterator(); rows.hasNext(); ) {
      String first = rows.next();
      if (first.equals(UNFINISHED) && waitingRows.size() <= MOST_WAITING_ROWS) {
        return;
      }
      write(first);
      rows.remove();
    }
  }

  private String rowOf(JobOutcome outcome) {
    Allocation allocation = outcome.allocation();
    Capacity held = allocation == null ? new Capacity(0, 0) : Capacity.of(allocation);
    JobStatus status = outcome.status();
    return String.join(
        ",",
        text(outcome.job().id()),
        Long.toString(outcome.submit()),
        since(0, outcome.start()),
        since(0, outcome.end()),
        allocation == null ? "" : text(HostList.compress(allocation.nodes())),
        (status.isFinished() ? status.state() : JobState.PENDING).name(),
        since(outcome.submit(), outcome.start()),
        text(outcome.partition()),
        text(outcome.job().terms().user()),
        Long.toString(held.cpus()),
        Long.toString(held.gpus()),
        Long.toString(outcome.configuring()),
        Integer.toString(status.restarts()),
        since(0, outcome.recordedStart())
            + addedCells(grouping -> text(grouping.groupOf(outcome.job(), status.request()))));
  }

  /** The end of a row, with a column for each grouping of {@code --by}. */
  private String addedCells(Function<JobGrouping, String> cell) {
    return added.isEmpty() ? "\n" : added.stream().map(cell).collect(joining(",", ",", "\n"));
  }

  private static String since(long origin, OptionalLong moment) {
    return moment.isPresent() ? Long.toString(moment.getAsLong() - origin) : "";
  }

  private void write(String row) {
    try {
      out.write(row);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
