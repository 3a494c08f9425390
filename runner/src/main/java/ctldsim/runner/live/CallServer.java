package ctldsim.runner.live;

import com.google.common.primitives.Longs;
import ctldsim.common.error.InputException;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.io.UncheckedIOException;

/** Hears each caller announce itself, and serves it on a thread of its own. */
final class CallServer {
  private final LiveFolder folder;
  private final LiveParts parts;
  private final RandomAccessFile alive;
  private final RandomAccessFile requests;
  private volatile boolean closed;

  CallServer(LiveFolder folder, LiveParts parts) throws IOException {
    this.folder = folder;
    this.parts = parts;
    this.alive = Posix.hold(folder.alive());
    this.requests = Posix.hold(folder.requests());
    Posix.background("requests", this::accept);
  }

  private void accept() {
    try (requests) {
      for (String line = requests.readLine(); !closed; line = requests.readLine()) {
        Long processId = Longs.tryParse(line);
        if (processId != null) {
          Posix.background("call " + processId, () -> serve(new Caller(folder.calls(), processId)));
        }
      }
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  private void serve(Caller caller) {
    long began = System.nanoTime();
    try {
      CallRequest request = caller.request();
      if (request.words().get(0).equals(LiveFolder.STEP_COMMAND)) {
        new StepCall(parts, caller, request).start();
      } else {
        new CommandCall(parts, caller, request).start();
      }
      caller.reply(() -> parts.loop().awaitProgramsSince(began));
      caller.close();
    } catch (IOException | InterruptedException failure) {
      // A caller that gets no reply would wait for ever, unless the whole cluster is down.
      parts
          .loop()
          .act(
              () -> {
                throw new InputException(
                    "the folder of the live cluster cannot be used: " + failure);
              });
    }
  }

  /** Makes every caller fail, now and later, as when slurmctld is down. */
  synchronized void close() {
    if (closed) {
      return;
    }
    closed = true;
    try (alive;
        RandomAccessFile lastRequest = Posix.hold(folder.requests())) {
      // A thread that is blocked in a read would delay the JVM's exit.
      lastRequest.write('\n');
    } catch (IOException folderGone) {
      // Then nobody can call any more.
    }
  }
}
