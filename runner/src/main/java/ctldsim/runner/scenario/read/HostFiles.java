package ctldsim.runner.scenario.read;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.error.Spelling;
import ctldsim.common.format.UserText;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** The only way in which a scenario reaches the host's files: to read them, within limits. */
public final class HostFiles {
  /** Reads whatever the user may read. */
  public static final HostFiles ANYWHERE = new HostFiles(null);

  private static final int MOST_MEBIBYTES = 8;
  private static final int MOST_BYTES = MOST_MEBIBYTES << 20;

  private final @Nullable Path root;

  private HostFiles(@Nullable Path root) {
    this.root = root;
  }

  /** Confines {@code conf} and {@code Include} to {@code root}, symbolic links included. */
  public static HostFiles within(Path root) {
    try {
      if (Files.isDirectory(root)) {
        return new HostFiles(root.toRealPath());
      }
      throw new InputException("the root " + root + " is not a folder");
    } catch (IOException failure) {
      throw unreadable(root, failure);
    }
  }

  /** The path that a user's file means by {@code name}, which must lie within the root. */
  Path resolve(Path folder, String name) {
    Path path;
    try {
      path = folder.resolve(name);
    } catch (InvalidPathException invalid) {
      throw new InputException("\"" + name + "\" cannot name a file");
    }
    if (!allows(path)) {
      throw new InputException(
          null, name + " lies outside the root " + root, "move it there, or widen --root");
    }
    return path;
  }

  /**
   * A missing file is judged by its nearest folder, so an error never tells what exists outside the
   * root.
   */
  boolean allows(Path path) {
    if (root == null) {
      return true;
    }
    Path absolute = path.toAbsolutePath();
    for (Path known = absolute; known != null; known = known.getParent()) {
      try {
        Path real = known.toRealPath();
        int depth = known.getNameCount();
        return depth == absolute.getNameCount()
            ? real.startsWith(root)
            : real.resolve(absolute.subpath(depth, absolute.getNameCount()))
                .normalize()
                .startsWith(root);
      } catch (IOException missing) {
        // Try its folder.
      }
    }
    return false;
  }

  /** Whether two paths lead to one file. A scenario that is not written yet is no other. */
  static boolean isSame(Path one, Path other) {
    try {
      return Files.isSameFile(one, other);
    } catch (IOException missing) {
      return false;
    }
  }

  /** Whether {@link #read} can be expected to succeed. */
  static boolean isReadable(Path file) {
    return Files.isRegularFile(file)
        && Files.isReadable(file)
        && file.toFile().length() <= MOST_BYTES;
  }

  /** The text of a file, in whatever encoding it was saved. */
  public static String read(Path file) {
    return read(file, MOST_MEBIBYTES);
  }

  static String read(Path file, int mostMebibytes) {
    int mostBytes = mostMebibytes << 20;
    if (Files.isDirectory(file)) {
      throw new InputException(SourceLocation.of(file.toString()), "this is a folder, not a file");
    }
    try (InputStream in = Files.newInputStream(file)) {
      byte[] bytes = in.readNBytes(mostBytes + 1);
      if (bytes.length > mostBytes) {
        throw new InputException(
            SourceLocation.of(file.toString()),
            "the file is larger than the limit of " + mostMebibytes + " MiB");
      }
      return UserText.decode(bytes);
    } catch (IOException failure) {
      throw unreadable(file, failure);
    }
  }

  public static InputException unreadable(Path file, IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return missing(file);
    }
    return new InputException(
        SourceLocation.of(file.toString()),
        "it cannot be read: "
            + (failure instanceof AccessDeniedException
                ? "permission denied"
                : failure.getMessage()));
  }

  static InputException missing(Path file) {
    return new InputException(
        SourceLocation.of(file.toString()), "there is no such file or folder", closestName(file));
  }

  private static @Nullable String closestName(Path missing) {
    Path folder = missing.toAbsolutePath().getParent();
    String[] names = folder == null ? null : folder.toFile().list();
    return names == null
        ? null
        : Spelling.didYouMean(
            String.valueOf(missing.getFileName()),
            ImmutableList.sortedCopyOf(Arrays.asList(names)));
  }
}
