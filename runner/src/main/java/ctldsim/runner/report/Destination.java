package ctldsim.runner.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.regex.Pattern;

/**
 * Where the path of an output leads.
 *
 * @param path absolute and without symbolic links, so that all spellings of it are equal
 */
record Destination(Path path, Type type) {
  /** What is there now. */
  enum Type {
    NOTHING,
    FILE,
    FOLDER,
    DEVICE_OR_PIPE,
    /** A stream that the process was given, such as /dev/stdout, even if it leads to a file. */
    DESCRIPTOR
  }

  private static final Pattern DESCRIPTORS = Pattern.compile("/dev/fd|/proc/\\d+(/task/\\d+)?/fd");

  static Destination of(Path given) throws IOException {
    Path path = given.toAbsolutePath();
    Type type = typeOf(path); // It also refuses a loop of links, and a file used as a folder.
    Path parent = path.getParent();
    if (type == Type.FOLDER || parent == null) {
      return new Destination(path.toRealPath(), type);
    }
    Path folder = of(parent).path();
    Path named = folder.resolve(path.getFileName()).normalize();
    if (DESCRIPTORS.matcher(folder.toString()).matches()) {
      return new Destination(named, Type.DESCRIPTOR);
    }
    return Files.isSymbolicLink(named)
        ? of(folder.resolve(Files.readSymbolicLink(path)))
        : new Destination(named, typeOf(named));
  }

  private static Type typeOf(Path path) throws IOException {
    try {
      BasicFileAttributes found = Files.readAttributes(path, BasicFileAttributes.class);
      if (found.isOther()) {
        return Type.DEVICE_OR_PIPE;
      }
      return found.isDirectory() ? Type.FOLDER : Type.FILE;
    } catch (NoSuchFileException missing) {
      return Type.NOTHING;
    }
  }

  boolean isDescriptor(int number) {
    return type == Type.DESCRIPTOR && path.endsWith(Integer.toString(number));
  }

  /** Whether this is the regular file that {@code other} names, under any of its hard links. */
  boolean isFile(Path other) throws IOException {
    return Files.isRegularFile(path) && Files.exists(other) && Files.isSameFile(path, other);
  }

  /** This folder, or the nearest one above that exists. */
  Path nearestFolder() {
    Path folder = path;
    while (!Files.isDirectory(folder)) {
      folder = requireNonNull(folder.getParent());
    }
    return folder;
  }
}
