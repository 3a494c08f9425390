package ctldsim.runner.live;

import ctldsim.common.error.Notice;
import ctldsim.common.process.Output;
import ctldsim.common.process.SharedFiles;
import java.io.File;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/** The host's files, as commands and interpreted scripts see them. */
final class RealFiles implements SharedFiles {
  private static final int MOST_BYTES = 32_000_000;

  /** What lies in these would be the cluster's own streams, and not the caller's. */
  private static final Pattern OWN_STREAM = Pattern.compile("/dev/(?!shm/).*|/proc/.*");

  private final Consumer<Notice> notices;

  private final Set<String> created = new HashSet<>();

  /** What interpreted scripts take to be in the user's files, which they may not change. */
  private final Map<String, StringBuilder> shadowed = new HashMap<>();

  RealFiles(Consumer<Notice> notices) {
    this.notices = notices;
  }

  /** Only text is read, so that the interpreter knows /bin/sleep by its name. */
  @Override
  public Optional<String> read(String path) {
    if (shadowed.containsKey(path)) {
      return Optional.of(shadowed.get(path).toString());
    }
    if (OWN_STREAM.matcher(path).matches()) {
      return path.equals("/dev/null") ? Optional.of("") : Optional.empty();
    }
    try {
      Path file = Path.of(path);
      return Files.isRegularFile(file) && Files.size(file) <= MOST_BYTES
          ? Optional.of(LosslessText.decode(Files.readAllBytes(file)))
              .filter(text -> text.indexOf(0) < 0)
          : Optional.empty();
    } catch (IOException | InvalidPathException unreadable) {
      return Optional.empty();
    }
  }

  /** Makes missing folders, as Slurm does for a job's output. */
  @Override
  public Output open(String path, boolean append) {
    if (OWN_STREAM.matcher(path).matches()) {
      return Output.DISCARD;
    }
    RealFile file = new RealFile(new File(path));
    if (!append || file.place.length() == 0) {
      created.add(path);
    }
    shadowed.remove(path);
    file.create(append);
    return file;
  }

  /** {@code train > results.csv} must not empty real results, since train does not run. */
  @Override
  public Output openForScript(String path, boolean append) {
    if (!append && !created.contains(path) && new File(path).length() > 0) {
      shadowed.put(path, new StringBuilder());
      notices.accept(
          Notice.note(path + " is left as it is: a script may replace it only under --execute"));
    }
    StringBuilder shadow = shadowed.get(path);
    if (shadow == null) {
      return open(path, append);
    }
    return text -> shadow.append(shadow.length() < MOST_BYTES ? text : "");
  }

  /** An output file. A real process appends to it by itself. */
  final class RealFile implements Output {
    final File place;
    private boolean failed;

    private RealFile(File place) {
      this.place = place;
    }

    boolean hasFailed() {
      return failed;
    }

    private void create(boolean append) {
      try {
        com.google.common.io.Files.createParentDirs(place);
        // Opening a FIFO could block the whole cluster.
        if (place.exists() && !place.isFile()) {
          throw new IOException(place + " is not a regular file");
        }
        new FileOutputStream(place, append).close();
      } catch (IOException failure) {
        fail(failure);
      }
    }

    @Override
    public void write(String text) {
      if (!failed) {
        try (OutputStream out = new FileOutputStream(place, /* append= */ true)) {
          out.write(LosslessText.encode(text));
        } catch (IOException failure) {
          fail(failure);
        }
      }
    }

    private void fail(IOException failure) {
      failed = true;
      notices.accept(Notice.warning(null, "output is lost: " + failure.getMessage()));
    }
  }
}
