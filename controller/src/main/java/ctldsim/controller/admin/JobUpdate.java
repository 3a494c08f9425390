package ctldsim.controller.admin;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.job.JobRequest;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * What one {@code scontrol update} asks of a job. A value that it leaves alone is null.
 *
 * @param timeLimit seconds or {@code SlurmTime.INFINITE}; so is {@code timeMin}
 * @param priority 0 holds the job
 */
@RecordBuilder
public record JobUpdate(
    ImmutableList<Edit> edits,
    @Nullable Long timeLimit,
    @Nullable Long timeMin,
    @Nullable Long endTime,
    @Nullable Long deadline,
    @Nullable Long priority,
    @Nullable Integer nice,
    @Nullable Integer throttle) {

  /** A change of the job's request, with the words that asked for it. */
  public record Edit(String words, Scope scope, UnaryOperator<JobRequest> change) {}

  /** When an edit can be made. */
  public enum Scope {
    /** At any time: scheduling does not read it. */
    ALWAYS,
    /** Until the job starts. */
    PENDING,
    /** Until the job starts; after that Slurm would resize the job. */
    SIZE
  }
}
