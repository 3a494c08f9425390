package ctldsim.runner.report;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The outputs of one command. Each is claimed before any work, and refused if it would destroy a
 * file, collide with another output, or cannot be written.
 */
public final class Outputs {
  private static final Path STDOUT = Path.of("/dev/stdout");
  private static final Path STDERR = Path.of("/dev/stderr");
  private static final Path DISCARDED = Path.of("/dev/null");

  private final Terminal terminal;
  private final Collection<Path> inputs;
  private final boolean jsonOnStdout;
  private final Map<Path, String> optionOf = new LinkedHashMap<>();

  public Outputs(Terminal terminal, Collection<Path> inputs, boolean jsonOnStdout) {
    this.terminal = terminal;
    this.inputs = inputs;
    this.jsonOnStdout = jsonOnStdout;
  }

  /** Runs {@code work} when the JVM exits. Unlike a shutdown hook, it may still write outputs. */
  public static void atExit(Runnable work) {
    Draft.atExit(work);
  }

  /** Claims the {@code file} of an option, if that was given. */
  public void claim(String option, @Nullable Path file, OutputKind kind) {
    if (file == null) {
      return;
    }
    try {
      Destination destination = Destination.of(file);
      checkSparesInputs(option, file, destination);
      checkAlone(option, file, destination);
      checkReplaceable(option, file, kind);
      if (destination.type() == Destination.Type.NOTHING
          || destination.type() == Destination.Type.FILE) {
        new Draft(destination.nearestFolder()).close();
      }
      optionOf.put(destination.path(), option);
    } catch (IOException failure) {
      throw OutputFile.unwritable(file, failure);
    }
  }

  /** Keeps later claims away from a {@code file} whose writer does its own checks. */
  public void reserve(String option, Path file) {
    try {
      optionOf.put(Destination.of(file).path(), option);
    } catch (IOException failure) {
      throw OutputFile.unwritable(file, failure);
    }
  }

  private void checkSparesInputs(String option, Path file, Destination destination)
      throws IOException {
    for (Path input : inputs) {
      if (destination.isFile(input)) {
        throw refusal(file, option + " would overwrite the input", "name another file");
      }
    }
  }

  private void checkAlone(String option, Path file, Destination destination) throws IOException {
    Optional<String> rival = rivalOf(destination);
    if (rival.isPresent()) {
      throw refusal(
          file, option + " and " + rival.get() + " both write here", "give each a file of its own");
    }
  }

  private Optional<String> rivalOf(Destination destination) throws IOException {
    Path path = destination.path();
    if (path.equals(DISCARDED)) {
      return Optional.empty();
    }
    for (Map.Entry<Path, String> claimed : optionOf.entrySet()) {
      Path other = claimed.getKey();
      if (path.startsWith(other) || other.startsWith(path) || destination.isFile(other)) {
        return Optional.of(claimed.getValue());
      }
    }
    if (destination.type() == Destination.Type.FILE
        && (destination.isFile(STDOUT) || destination.isFile(STDERR))) {
      return Optional.of("the shell's redirection");
    }
    return jsonOnStdout && destination.isDescriptor(1) ? Optional.of("--json") : Optional.empty();
  }

  /** Refuses a {@code file} that is read-only, or holds anything but an earlier output. */
  public static void checkReplaceable(String option, Path file, OutputKind kind) {
    try {
      Destination destination = Destination.of(file);
      if (destination.type() == Destination.Type.FILE && !kind.mayReplace(destination.path())) {
        throw refusal(
            file,
            option + " would overwrite a file that is no " + kind.noun() + " from ctldsim",
            "name a new file after " + option + ", or delete this one if it is not needed");
      }
      OutputFile.checkWritable(destination);
    } catch (IOException failure) {
      throw OutputFile.unwritable(file, failure);
    }
  }

  /** Makes a {@code folder} in which files with the {@code names} may be written or replaced. */
  public static void prepareFolder(
      String option, Path folder, OutputKind kind, Predicate<String> names) {
    try (Stream<Path> files = Files.list(makeFolder(option, folder))) {
      files
          .map(file -> String.valueOf(file.getFileName()))
          .filter(names)
          .sorted()
          .forEach(name -> checkReplaceable(option, folder.resolve(name), kind));
    } catch (IOException failure) {
      throw OutputFile.unwritable(folder, failure);
    }
  }

  /** Makes a {@code folder} in which files may be written, and gives its real path. */
  @CanIgnoreReturnValue
  public static Path makeFolder(String option, Path folder) {
    String hint = "give " + option + " a folder in which you may write";
    try {
      Destination destination = Destination.of(folder);
      if (destination.type() != Destination.Type.FOLDER
          && destination.type() != Destination.Type.NOTHING) {
        throw refusal(folder, "this cannot be made a folder: it is a file", hint);
      }
      new Draft(Files.createDirectories(destination.path())).close();
      return destination.path();
    } catch (IOException failure) {
      throw refusal(
          folder, "this cannot be made a folder for results: " + OutputFile.causeOf(failure), hint);
    }
  }

  private static InputException refusal(Path file, String problem, String hint) {
    return new InputException(SourceLocation.of(file.toString()), problem, hint);
  }

  public void write(Path file, String text) {
    write(file, out -> out.write(text));
  }

  /** Writes a claimed file. /dev/stdout and /dev/stderr stay in order with what is printed. */
  public void write(Path file, OutputFile.Content content) {
    try {
      Destination destination = Destination.of(file);
      if (destination.isDescriptor(1) || destination.isDescriptor(2)) {
        Printer stream = destination.isDescriptor(1) ? terminal.out() : terminal.err();
        try (Writer out = stream.checkedWriter()) {
          content.writeTo(out);
        }
      } else {
        OutputFile.write(file, content);
      }
    } catch (IOException failure) {
      throw OutputFile.unwritable(file, failure);
    }
  }
}
