package ctldsim.runner.live;

import com.google.common.util.concurrent.Uninterruptibles;
import java.io.IOException;
import java.io.InputStream;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Takes what a real task writes into a pipe to its srun, in whole lines as slurmstepd does. */
final class OutputPump {
  private static final int BUFFER_BYTES = 1 << 16;
  private static final Duration SILENCE = Duration.ofMillis(500);

  /** Takes text, and may keep the pump waiting. */
  interface Sink {
    void take(String text) throws InterruptedException;
  }

  private final InputStream pipe;
  private final Sink sink;
  private final Thread thread;

  /** Odd while the pump waits for the task. */
  private final AtomicLong phase = new AtomicLong();

  OutputPump(InputStream pipe, Sink sink) {
    this.pipe = pipe;
    this.sink = sink;
    this.thread = Posix.background("task's output", this::pump);
  }

  private void pump() {
    byte[] buffer = new byte[BUFFER_BYTES];
    int filled = 0;
    try (pipe) {
      for (int added = read(buffer, 0); added >= 0; added = read(buffer, filled)) {
        filled += added;
        int whole = wholeLines(buffer, filled);
        if (whole > 0) {
          sink.take(LosslessText.decode(buffer, whole));
          filled -= whole;
          System.arraycopy(buffer, whole, buffer, 0, filled);
        }
      }
      if (filled > 0) {
        sink.take(LosslessText.decode(buffer, filled));
      }
    } catch (IOException | InterruptedException closed) {
      // The cluster has killed the task and closed its pipe.
    }
  }

  private int read(byte[] buffer, int from) throws IOException {
    phase.incrementAndGet();
    int added = pipe.read(buffer, from, buffer.length - from);
    phase.incrementAndGet();
    return added;
  }

  /** A line that fills the buffer goes out in pieces. */
  private static int wholeLines(byte[] buffer, int filled) {
    int end = filled;
    while (end > 0 && buffer[end - 1] != '\n') {
      end--;
    }
    return end == 0 && filled == buffer.length ? filled : end;
  }

  /**
   * Waits for the rest of an ended task's output, but not for a daemon that keeps the pipe open.
   */
  void drain() {
    long seen = 0;
    while (thread.isAlive() && (seen % 2 == 0 || seen != phase.get())) {
      seen = phase.get();
      Uninterruptibles.joinUninterruptibly(thread, SILENCE);
    }
  }
}
