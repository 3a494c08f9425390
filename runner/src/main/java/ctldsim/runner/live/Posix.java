package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.io.BufferedReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;

/** What Java lacks for FIFOs and shell scripts, and the threads that block on them. */
final class Posix {
  static final String SHELL = "/bin/sh";

  private Posix() {}

  /** One word for a shell, whatever it holds. */
  static String quoted(String word) {
    return "'" + word.replace("'", "'\\''") + "'";
  }

  static void makeFifos(Path first, Path second) throws IOException {
    Process maker =
        new ProcessBuilder(
                SHELL,
                "-c",
                "PATH=/usr/bin:/bin:$PATH; exec mkfifo \"$@\"",
                "sh",
                first.toString(),
                second.toString())
            .redirectErrorStream(true)
            .start();
    String complaint = new String(maker.getInputStream().readAllBytes(), UTF_8).strip();
    if (!complaint.isEmpty()) {
      throw new IOException(complaint);
    }
  }

  /** Opens a FIFO for both reading and writing, which never blocks, and keeps it from ending. */
  static RandomAccessFile hold(Path fifo) throws IOException {
    return new RandomAccessFile(fifo.toFile(), "rw");
  }

  /** Opens a FIFO without waiting for a writer. It is at its end whenever there is none. */
  @SuppressWarnings("try") // The writer only has to be there.
  static BufferedReader linesOf(Path fifo) throws IOException {
    try (RandomAccessFile writer = hold(fifo)) {
      return new BufferedReader(new InputStreamReader(new FileInputStream(fifo.toFile()), UTF_8));
    }
  }

  static void writeProgram(Path file, String text) throws IOException {
    Files.write(file, LosslessText.encode(text));
    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rwx------"));
  }

  /** Starts a thread that does not keep the JVM alive. */
  @CanIgnoreReturnValue
  static Thread background(String name, Runnable work) {
    Thread thread = new Thread(work, name);
    thread.setDaemon(true);
    thread.start();
    return thread;
  }
}
