package ctldsim.runner.scenario.read;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.io.IOException;
import java.nio.file.FileSystemLoopException;
import java.nio.file.FileVisitOption;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;

/** Finds scenario files. */
public final class ScenarioFiles {
  private ScenarioFiles() {}

  public static boolean hasScenarioName(Path file) {
    String name = Ascii.toLowerCase(String.valueOf(file.getFileName()));
    return name.endsWith(".yaml") || name.endsWith(".yml");
  }

  /**
   * The {@code *.yaml} and {@code *.yml} files under a folder, by name, or else {@code path}
   * itself. What is hidden is passed over.
   */
  public static ImmutableList<Path> under(Path path) {
    if (!Files.isDirectory(path)) {
      return ImmutableList.of(path);
    }
    Search search = new Search(path);
    try {
      Files.walkFileTree(path, EnumSet.of(FileVisitOption.FOLLOW_LINKS), Integer.MAX_VALUE, search);
    } catch (IOException failure) {
      throw HostFiles.unreadable(path, failure);
    }
    if (search.found.isEmpty()) {
      throw new InputException(
          SourceLocation.of(path.toString()), "the folder has no *.yaml or *.yml file");
    }
    return ImmutableList.sortedCopyOf(Comparator.comparing(Path::toString), search.found);
  }

  private static final class Search extends SimpleFileVisitor<Path> {
    private final Path top;
    private final List<Path> found = new ArrayList<>();

    Search(Path top) {
      this.top = top;
    }

    private boolean isHidden(Path path) {
      return !path.equals(top) && String.valueOf(path.getFileName()).startsWith(".");
    }

    @Override
    public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
      return isHidden(folder) ? FileVisitResult.SKIP_SUBTREE : FileVisitResult.CONTINUE;
    }

    @Override
    public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
      if (hasScenarioName(file) && !isHidden(file) && !attributes.isOther()) {
        found.add(file);
      }
      return FileVisitResult.CONTINUE;
    }

    /** What cannot be opened is kept, so that it is reported and does not stop the others. */
    @Override
    public FileVisitResult visitFileFailed(Path file, IOException failure) {
      if (!(failure instanceof FileSystemLoopException) && !isHidden(file)) {
        found.add(file);
      }
      return FileVisitResult.CONTINUE;
    }
  }
}
