package ctldsim.runner.report;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardOpenOption.APPEND;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Ascii;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFilePermissions;

/**
 * Writes a file whole or not at all, and appends to a device or a pipe. Whether a file may be
 * replaced is for {@link Outputs} to say beforehand.
 */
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
      Destination destination = Destination.of(file);
      checkWritable(destination);
      switch (destination.type()) {
        case NOTHING, FILE -> replace(destination.path(), content);
        default -> append(destination.path(), content);
      }
    } catch (IOException failure) {
      throw unwritable(file, failure);
    }
  }

  static void checkWritable(Destination destination) throws IOException {
    if (destination.type() == Destination.Type.FOLDER) {
      throw new IOException("it is a folder");
    }
    if (destination.type() != Destination.Type.NOTHING && isReadOnly(destination)) {
      throw new IOException("it is read-only");
    }
  }

  /** The mode is heeded even for root. That of a descriptor tells how it was opened. */
  private static boolean isReadOnly(Destination destination) throws IOException {
    Path path = destination.path();
    PosixFileAttributeView view =
        Files.getFileAttributeView(path, PosixFileAttributeView.class, NOFOLLOW_LINKS);
    return (view != null
            && !PosixFilePermissions.toString(view.readAttributes().permissions()).contains("w"))
        || (destination.type() != Destination.Type.DESCRIPTOR && !Files.isWritable(path));
  }

  private static void replace(Path file, Content content) throws IOException {
    try (Draft draft = new Draft(Files.createDirectories(requireNonNull(file.getParent())))) {
      append(draft.path(), content);
      draft.publishAs(file);
    }
  }

  private static void append(Path file, Content content) throws IOException {
    try (Writer out =
        new BufferedWriter(new OutputStreamWriter(Files.newOutputStream(file, APPEND), UTF_8))) {
      content.writeTo(out);
    }
  }

  static InputException unwritable(Path file, IOException failure) {
    return new InputException(
        SourceLocation.of(file.toString()), "it cannot be written: " + causeOf(failure));
  }

  /** The system's reason, without the path that Java puts before it. */
  public static String causeOf(IOException failure) {
    if (failure instanceof AccessDeniedException) {
      return "permission denied";
    }
    if (failure instanceof NoSuchFileException) {
      return "no such file or directory";
    }
    String reason =
        failure instanceof FileSystemException named ? named.getReason() : failure.getMessage();
    return reason == null || reason.isEmpty()
        ? failure.toString()
        : Ascii.toLowerCase(reason.charAt(0)) + reason.substring(1);
  }
}
