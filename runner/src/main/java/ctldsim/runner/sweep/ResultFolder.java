package ctldsim.runner.sweep;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.error.InputException;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import ctldsim.runner.report.JsonText;
import ctldsim.runner.report.OutputFile;
import ctldsim.runner.report.Outputs;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * The folder of {@code --out}: a manifest that says which sweep it belongs to, and a file for each
 * finished run. Files appear whole and never change, so threads and machines need no lock.
 */
public final class ResultFolder {
  static final int FORMAT = 1;

  public static final String MANIFEST = "sweep.json";
  private static final String PROGRAM =
      Objects.toString(ResultFolder.class.getPackage().getImplementationVersion(), "unpackaged");

  /** Counts the changes of the model within one version. A folder without it has the first. */
  private static final String MODEL = "2";

  private final Path folder;
  private final boolean sameModel;
  private final UnaryOperator<RunResult> reported;
  private final String sweep;
  private final String writer;
  private final Consumer<Notice> notices;
  private final Set<Path> damaged = new HashSet<>();

  private ResultFolder(
      Path folder,
      String sweep,
      String writer,
      boolean sameModel,
      UnaryOperator<RunResult> reported,
      Consumer<Notice> notices) {
    this.sameModel = sameModel;
    this.reported = reported;
    this.folder = folder;
    this.sweep = sweep;
    this.writer = writer;
    this.notices = notices;
  }

  public static void checkIsNoFile(Path folder) {
    if (Files.exists(folder) && !Files.isDirectory(folder)) {
      throw new InputException(
          SourceLocation.of(folder.toString()), "--out needs a folder, not a file");
    }
  }

  /** Claims a new folder for {@code sweep}, and refuses one that holds another. */
  public static ResultFolder open(Path folder, Sweep sweep, Consumer<Notice> notices) {
    Identity wanted = sweep.identity();
    Path manifest = folder.resolve(MANIFEST);
    if (!Files.exists(manifest)) {
      OutputFile.write(
          manifest,
          JsonText.of(
              ImmutableMap.of(
                  "format", FORMAT, "ctldsim", PROGRAM, "model", MODEL, "inputs", wanted.parts())));
    }
    try {
      return open(folder, StoredJson.read(manifest), wanted, sweep::reported, notices);
    } catch (StoredJson.Damaged damage) {
      throw new InputException(
          SourceLocation.of(manifest.toString()),
          "this is not the manifest of a sweep: " + damage.getMessage(),
          "give --out another folder");
    }
  }

  private static ResultFolder open(
      Path folder,
      StoredJson manifest,
      Identity wanted,
      UnaryOperator<RunResult> reported,
      Consumer<Notice> notices)
      throws StoredJson.Damaged {
    SourceLocation place = SourceLocation.of(folder.toString());
    if (!manifest.text("format").equals(Integer.toString(FORMAT))) {
      throw new InputException(
          place,
          "the results have format "
              + manifest.text("format")
              + ", and this ctldsim reads "
              + FORMAT,
          "use a newer ctldsim");
    }
    String writer = manifest.text("ctldsim");
    Identity stored = new Identity(manifest.part("inputs").texts());
    Set<String> changed = new TreeSet<>(stored.partsNotIn(wanted));
    // Another version may read more of the cluster's files than the writer did.
    boolean sameModel = writer.equals(PROGRAM) && manifest.find("model").equals(Optional.of(MODEL));
    wanted.partsNotIn(stored).stream()
        .filter(part -> sameModel || part.startsWith("--"))
        .forEach(changed::add);
    if (!changed.isEmpty()) {
      throw new InputException(
          place,
          "the folder holds another sweep, which differs in: " + String.join(", ", changed),
          "give --out another folder, or delete this one");
    }
    return new ResultFolder(
        folder, stored.digest() + "-" + writer, writer, sameModel, reported, notices);
  }

  Path path() {
    return folder;
  }

  /** Adds to {@code results} those of {@code runs} that it lacks and that are stored. */
  public void gather(List<Run> runs, Map<Run, RunResult> results) {
    for (Run run : runs) {
      if (!results.containsKey(run)) {
        find(run).ifPresent(result -> results.put(run, reported.apply(result)));
      }
    }
  }

  private Optional<RunResult> find(Run run) {
    Path file = fileOf(run);
    try {
      return Files.exists(file) ? Optional.of(RunFile.read(file, sweep, run)) : Optional.empty();
    } catch (StoredJson.Damaged damage) {
      if (damaged.add(file)) {
        notices.accept(
            Notice.warning(
                SourceLocation.of(file.toString()),
                damage.getMessage() + "; the run is made again"));
      }
      return Optional.empty();
    }
  }

  /** Refuses a read-only folder, and that of another version, which may simulate otherwise. */
  public void checkOpenForMore() {
    if (!writer.equals(PROGRAM)) {
      throw new InputException(
          SourceLocation.of(folder.toString()),
          "runs are missing, and those in the folder are from ctldsim "
              + writer
              + ", not "
              + PROGRAM,
          "finish with that version, or give --out another folder");
    }
    if (!sameModel) {
      notices.accept(
          Notice.warning(
              SourceLocation.of(folder.toString()),
              "the stored runs are from an earlier model of Slurm; for runs that are all alike, give --out another folder"));
    }
    Outputs.makeFolder("--out", folder);
  }

  public void store(RunResult result) {
    OutputFile.write(fileOf(result.run()), RunFile.text(sweep, result));
  }

  private Path fileOf(Run run) {
    return folder.resolve(RunFile.name(sweep, run));
  }
}
