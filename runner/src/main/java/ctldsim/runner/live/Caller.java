package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;
import ctldsim.common.process.Signals;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** The line to one run of command.sh: its request, its streams, its signals and its status. */
final class Caller {
  private static final ImmutableList<String> FILES =
      ImmutableList.of("request", "control", "reply", "stdin", "text");
  private static final String SIGNAL = "signal ";

  private final Path calls;
  private final long processId;
  private final Outbox outbox = new Outbox();
  private final Semaphore relayed = new Semaphore(0);
  private final CallerStdin stdin;
  private volatile String source = "-";
  private @Nullable Thread listener;
  private volatile boolean gone;

  Caller(Path calls, long processId) {
    this.calls = calls;
    this.processId = processId;
    this.stdin = new CallerStdin(file("stdin"), () -> outbox.add("stdin " + source, ""));
  }

  private Path file(String kind) {
    return calls.resolve(processId + "." + kind);
  }

  CallRequest request() throws IOException {
    return CallRequest.parse(Files.readAllBytes(file("request")));
  }

  CallerStdin stdin() {
    return stdin;
  }

  /** Has the caller send this file of its own in place of its stdin. */
  void takeStdinFrom(String path) {
    source = path;
  }

  Output stdout() {
    return text -> outbox.add("stdout", text);
  }

  Output stderr() {
    return text -> outbox.add("stderr", text);
  }

  /** Waits until the caller has nearly caught up with what was written. */
  void awaitRoom() throws InterruptedException {
    outbox.awaitRoom();
  }

  void exit(ExitStatus status) {
    outbox.add(
        status.signal() == 0 ? "exit " + status.code() : "die " + Signals.name(status.signal()),
        "");
    outbox.close();
  }

  /** Hands {@code onSignal} the caller's signals from now on, and SIGKILL when it has gone. */
  void listen(IntConsumer onSignal) {
    listener = Posix.background("signals of " + processId, () -> hear(onSignal));
  }

  private void hear(IntConsumer onSignal) {
    try (BufferedReader control = Posix.linesOf(file("control"))) {
      for (String line = control.readLine(); line != null; line = control.readLine()) {
        if (line.startsWith(SIGNAL)) {
          Signals.parse(line.substring(SIGNAL.length())).ifPresent(onSignal);
        } else {
          relayed.release();
        }
      }
    } catch (IOException folderGone) {
      // The caller cannot be heard any more, which is as if it had gone.
    }
    gone = true;
    outbox.close();
    relayed.release();
    onSignal.accept(ExitStatus.SIGKILL);
  }

  /** Waits until the caller has gone, and deletes its files. */
  @SuppressWarnings("try") // Holding the FIFO frees a thread that still waits to open it.
  void close() throws IOException, InterruptedException {
    requireNonNull(listener).join();
    try (RandomAccessFile writer = Posix.hold(file("stdin"))) {
      for (String kind : FILES) {
        Files.deleteIfExists(file(kind));
      }
    }
    stdin.close();
  }

  /** Sends the caller what is written, until it has exited. {@code beforeExit} may delay that. */
  void reply(Runnable beforeExit) throws IOException, InterruptedException {
    try (RandomAccessFile reply = Posix.hold(file("reply"))) {
      for (Optional<Outbox.Order> next = outbox.take();
          next.isPresent() && !gone;
          next = outbox.take()) {
        Outbox.Order order = next.get();
        boolean hasText = order.words().equals("stdout") || order.words().equals("stderr");
        if (hasText) {
          Files.write(file("text"), LosslessText.encode(order.text().toString()));
        } else if (order.words().startsWith("exit")) {
          beforeExit.run();
        }
        reply.write((order.words() + "\n").getBytes(UTF_8));
        if (hasText) {
          relayed.acquire();
        }
      }
    }
  }
}
