package ctldsim.runner.workload;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.BiMap;
import com.google.common.collect.HashBiMap;
import com.google.common.collect.Iterators;
import ctldsim.common.error.InputException;
import ctldsim.runner.workload.TraceJob.Recorded;
import ctldsim.runner.workload.TraceJob.Terms;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.OptionalLong;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The jobs of a trace by time of submission, and otherwise in the order of the file. A trace that
 * is too long to be held is sorted in batches, which wait in temporary files and are merged.
 */
final class SortedJobs implements Workload {
  private static final int BATCH_JOBS = 400_000;

  /** The next job of one sorted batch, and those behind it. */
  private record Head(TraceJob job, int batch, Iterator<TraceJob> rest)
      implements Comparable<Head> {
    @Override
    public int compareTo(Head other) {
      int order = Long.compare(job.submit(), other.job.submit());
      return order != 0 ? order : Integer.compare(batch, other.batch);
    }
  }

  private final int batchJobs;
  private final List<TraceJob> batch = new ArrayList<>();
  private final List<FileChannel> files = new ArrayList<>();
  private final BiMap<Terms, Integer> termsNumbers = HashBiMap.create();
  private final PriorityQueue<Head> heads = new PriorityQueue<>();
  private long size;
  private boolean recordsStarts;

  private SortedJobs(int batchJobs) {
    this.batchJobs = batchJobs;
  }

  /** Sorts the jobs that {@code reader} hands over. */
  static SortedJobs of(Consumer<Consumer<TraceJob>> reader) {
    return of(reader, BATCH_JOBS);
  }

  static SortedJobs of(Consumer<Consumer<TraceJob>> reader, int batchJobs) {
    SortedJobs jobs = new SortedJobs(batchJobs);
    try {
      reader.accept(jobs::add);
    } catch (RuntimeException failure) {
      jobs.close();
      throw failure;
    }
    jobs.sortBatch();
    jobs.offer(
        jobs.files.size(), Iterators.consumingIterator(new ArrayDeque<>(jobs.batch).iterator()));
    jobs.batch.clear();
    return jobs;
  }

  private void add(TraceJob job) {
    size++;
    recordsStarts |= job.recorded() != null;
    batch.add(job);
    if (batch.size() == batchJobs) {
      sortBatch();
      try {
        putBatchAside();
      } catch (IOException failure) {
        throw noRoom(failure);
      }
    }
  }

  private void sortBatch() {
    batch.sort(Comparator.comparingLong(TraceJob::submit));
  }

  private void putBatchAside() throws IOException {
    FileChannel file =
        FileChannel.open(
            Files.createTempFile("ctldsim", ".jobs"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    files.add(file);
    DataOutputStream out =
        new DataOutputStream(new BufferedOutputStream(Channels.newOutputStream(file)));
    for (TraceJob job : batch) {
      write(out, job);
    }
    out.flush();
    batch.clear();
    DataInputStream in =
        new DataInputStream(new BufferedInputStream(Channels.newInputStream(file.position(0))));
    offer(files.size() - 1, Stream.generate(() -> read(in)).limit(batchJobs).iterator());
  }

  private void write(DataOutputStream out, TraceJob job) throws IOException {
    out.writeUTF(job.id());
    out.writeLong(job.submit());
    out.writeLong(job.eligible());
    out.writeLong(job.runTime());
    out.writeLong(job.timeLimit().orElse(-1));
    out.writeBoolean(job.limitIsInvented());
    out.writeInt(termsNumbers.computeIfAbsent(job.terms(), unused -> termsNumbers.size()));
    Recorded recorded = job.recorded();
    out.writeBoolean(recorded != null);
    if (recorded != null) {
      out.writeLong(recorded.start());
      out.writeLong(recorded.cpus());
    }
  }

  private TraceJob read(DataInputStream in) {
    try {
      return new TraceJob(
          in.readUTF(),
          in.readLong(),
          in.readLong(),
          in.readLong(),
          limitOf(in.readLong()),
          in.readBoolean(),
          requireNonNull(termsNumbers.inverse().get(in.readInt())),
          in.readBoolean() ? new Recorded(in.readLong(), in.readLong()) : null);
    } catch (IOException failure) {
      throw noRoom(failure);
    }
  }

  private static OptionalLong limitOf(long written) {
    return written < 0 ? OptionalLong.empty() : OptionalLong.of(written);
  }

  private static InputException noRoom(IOException failure) {
    return new InputException(
        null,
        "the trace cannot be sorted in a temporary file: " + failure.getMessage(),
        "choose another folder with CTLDSIM_JAVA_OPTIONS=-Djava.io.tmpdir=DIR");
  }

  private void offer(int number, Iterator<TraceJob> jobs) {
    if (jobs.hasNext()) {
      heads.add(new Head(jobs.next(), number, jobs));
    }
  }

  @Override
  public @Nullable TraceJob next() {
    Head first = heads.poll();
    if (first == null) {
      return null;
    }
    offer(first.batch(), first.rest());
    return first.job();
  }

  @Override
  public long size() {
    return size;
  }

  @Override
  public boolean recordsStarts() {
    return recordsStarts;
  }

  @Override
  public void close() {
    for (FileChannel file : files) {
      try {
        file.close();
      } catch (IOException failure) {
        throw noRoom(failure);
      }
    }
  }
}
