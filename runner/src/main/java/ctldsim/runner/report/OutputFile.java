package ctldsim.runner.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.Collection;

/** Writes a file whole or not at all. */
public final class OutputFile {
  /** What goes into a file that is too long to be held as text. */
  public interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private OutputFile() {}

  public static void write(Path file, String text) {
    write(file, out -> out.write(text));
  }

  /** Writes UTF-8, and makes missing folders. A failure is an {@link InputException}. */
  public static void write(Path file, Content content) {
    try {
      if (Files.isRegularFile(file)) {
        replace(file.toRealPath(), content);
      } else if (Files.exists(file)) {
        fill(file, content); // A device or a pipe, which must not be replaced.
      } else {
        replace(file.toAbsolutePath(), content);
      }
    } catch (IOException failure) {
      throw new InputException(
          SourceLocation.of(file.toString()),
          "it cannot be written: "
              + (failure instanceof AccessDeniedException
                  ? "permission denied"
                  : failure.getMessage()));
    }
  }

  /** Refuses a {@code file}, named by {@code option}, that is one of the inputs. */
  public static void checkSpares(String option, Path file, Collection<Path> inputs) {
    if (inputs.stream().anyMatch(input -> isSameFile(file, input))) {
      throw new InputException(
          SourceLocation.of(file.toString()),
          option + " would overwrite the input",
          "name another file");
    }
  }

  private static boolean isSameFile(Path one, Path other) {
    try {
      return Files.isRegularFile(one) && Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }

  private static void replace(Path file, Content content) throws IOException {
    Path folder = requireNonNull(file.getParent());
    if (!Files.isDirectory(folder)) {
      Files.createDirectories(folder);
    }
    Path draft =
        folder.resolve("." + file.getFileName() + "." + ProcessHandle.current().pid() + ".tmp");
    Files.deleteIfExists(draft);
    Files.createFile(draft);
    try {
      fill(draft, content);
      PosixFileAttributeView old = Files.getFileAttributeView(file, PosixFileAttributeView.class);
      if (old != null && Files.exists(file)) {
        Files.setPosixFilePermissions(draft, old.readAttributes().permissions());
      }
      Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
    } finally {
      Files.deleteIfExists(draft);
    }
  }

  private static void fill(Path file, Content content) throws IOException {
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file), UTF_8))) {
      content.writeTo(out);
    }
  }
}
