package ctldsim.runner.workload;

import ctldsim.common.error.Notice;
import org.jspecify.annotations.Nullable;

/** A stream of jobs, in the order of their submission. */
public interface Workload extends AutoCloseable {
  /** The next job, or null after the last. */
  @Nullable TraceJob next();

  /** How many jobs the stream has in all. */
  long size();

  /** Whether any job says when it really started. */
  boolean recordsStarts();

  /** Whether its moments are real dates, and not seconds from some beginning. */
  default boolean hasDates() {
    return false;
  }

  @Override
  void close();

  /** Hears what a reader has to say besides its jobs. */
  interface Listener {
    /** So many of the trace's jobs are left out, for one cause. */
    void skipped(String cause, int jobs);

    void notice(Notice notice);

    /** So many bytes of the file have been read. The total is 0 for a pipe. */
    void read(long bytes, long total);
  }
}
