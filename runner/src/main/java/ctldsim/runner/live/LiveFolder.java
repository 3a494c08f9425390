package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.common.base.Strings;
import com.google.common.collect.Sets;
import com.google.common.io.MoreFiles;
import com.google.common.io.RecursiveDeleteOption;
import ctldsim.commands.table.Commands;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import ctldsim.common.process.User;
import ctldsim.runner.report.OutputFile;
import ctldsim.simulation.ClusterSetup;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** The folder that only the owner can enter, and through which alone the cluster is reached. */
final class LiveFolder {
  static final String STEP_COMMAND = "ctldsim-step";

  /** Holds the folder's path in every process of the cluster, and so marks them. */
  static final String MARK = "CTLDSIM_LIVE";

  private final Path root;

  private LiveFolder(Path root) {
    this.root = root;
  }

  /** Makes an empty folder under TMPDIR. */
  static LiveFolder create() {
    String chosen = Strings.nullToEmpty(System.getenv("TMPDIR"));
    Path parent = Path.of(chosen.isEmpty() ? "/tmp" : chosen).toAbsolutePath();
    try {
      if (parent.toString().contains(":")) {
        throw new IOException("PATH cannot hold a name with a colon");
      }
      return new LiveFolder(makePrivateFolder(parent));
    } catch (IOException failure) {
      throw unusable(parent, failure);
    }
  }

  /** Files.createTempDirectory would do, but takes as long to seed itself as a command takes. */
  private static Path makePrivateFolder(Path parent) throws IOException {
    return Files.createDirectory(
        parent.resolve("ctldsim-live-" + Long.toUnsignedString(new Random().nextLong(), 36)),
        PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
  }

  static InputException unusable(Path folder, IOException failure) {
    return new InputException(
        SourceLocation.of(folder.toString()),
        "a live cluster cannot have its folder here: " + OutputFile.causeOf(failure),
        "set TMPDIR to a folder in which you may write and run programs");
  }

  /** Adds the commands. Those that are not modelled are there too, to hide a real Slurm's. */
  void fill() throws IOException {
    for (Path folder : List.of(bin(), etc(), calls(), spool())) {
      Files.createDirectory(folder);
    }
    Posix.makeFifos(requests(), alive());
    Path script = bin().resolve(STEP_COMMAND);
    Posix.writeProgram(script, commandScript().replace("@FOLDER@", Posix.quoted(root.toString())));
    if (!Files.isExecutable(script)) {
      throw new IOException("its file system runs no programs");
    }
    for (String name : Sets.union(Commands.names(), Commands.namesNotModelled())) {
      if (!name.equals("cat")) {
        Files.createSymbolicLink(bin().resolve(name), Path.of(STEP_COMMAND));
      }
    }
  }

  private static String commandScript() throws IOException {
    try (InputStream script = requireNonNull(LiveFolder.class.getResourceAsStream("command.sh"))) {
      return new String(script.readAllBytes(), UTF_8);
    }
  }

  /** Makes a process with this {@code environment} find the cluster, and no other Slurm. */
  void addVariablesTo(Map<String, String> environment) {
    String path = environment.getOrDefault("PATH", "/usr/bin:/bin");
    environment.put("PATH", path.startsWith(bin() + ":") ? path : bin() + ":" + path);
    environment.put("SLURM_CONF", etc().resolve(ClusterSetup.SLURM_CONF).toString());
    environment.put(MARK, root.toString());
  }

  /** The user who started the cluster, under the host's name and uid. */
  User owner() throws IOException {
    return new User(Files.getOwner(root).getName(), (Integer) Files.getAttribute(root, "unix:uid"));
  }

  Path root() {
    return root;
  }

  private Path bin() {
    return root.resolve("bin");
  }

  Path etc() {
    return root.resolve("etc");
  }

  Path calls() {
    return root.resolve("calls");
  }

  /** For the scripts of real processes. */
  Path spool() {
    return root.resolve("spool");
  }

  /** The FIFO on which each caller says its process id. */
  Path requests() {
    return root.resolve("requests");
  }

  /** A FIFO that nobody writes to. It ends when the cluster does, even by SIGKILL. */
  Path alive() {
    return root.resolve("alive");
  }

  /** The folder is renamed first, so that no late caller puts a new file into it. */
  void delete() throws IOException {
    Path ended = Files.move(root, root.resolveSibling(root.getFileName() + "-ended"));
    MoreFiles.deleteRecursively(ended, RecursiveDeleteOption.ALLOW_INSECURE);
  }
}
