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

/** Writes a row for each job, in the order of submission. */
public final class JobsCsv implements ReplayObserver {
  private static final String HEADER =
      "job_id,submit,start,end,nodes,state,wait,partition,user,cpus,gpus,configuring,requeues,recorded_start";

  /**
   * Rows wait for earlier jobs to end. Beyond this many they are written out of order, to bound
   * memory.
   */
  private static final int MOST_WAITING_ROWS = 200_000;

  private static final int USUAL_LENGTH = 128;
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
    write(added.stream().map(grouping -> "," + grouping.word()).collect(joining("", HEADER, "\n")));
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
    StringBuilder row = new StringBuilder(USUAL_LENGTH);
    row.append(text(outcome.job().id())).append(',').append(outcome.submit());
    addSince(0, outcome.start(), row);
    addSince(0, outcome.end(), row);
    row.append(',').append(allocation == null ? "" : text(HostList.compress(allocation.nodes())));
    row.append(',').append((status.isFinished() ? status.state() : JobState.PENDING).name());
    addSince(outcome.submit(), outcome.start(), row);
    row.append(',').append(text(outcome.partition()));
    row.append(',').append(text(outcome.job().terms().user()));
    row.append(',').append(held.cpus()).append(',').append(held.gpus());
    row.append(',').append(outcome.configuring()).append(',').append(status.restarts());
    addSince(0, outcome.recordedStart(), row);
    for (JobGrouping grouping : added) {
      row.append(',').append(text(grouping.groupOf(outcome.job(), status.request())));
    }
    return row.append('\n').toString();
  }

  private static void addSince(long origin, OptionalLong moment, StringBuilder row) {
    row.append(',');
    if (moment.isPresent()) {
      row.append(moment.getAsLong() - origin);
    }
  }

  private void write(String row) {
    try {
      out.write(row);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }
}
