package ctldsim.runner.scenario.read;

import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.error.InputException;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.StateFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;

/** A folder of a site's files. Each is read when it is first asked for, and only once. */
final class ConfFolder implements ConfigFiles {
  private static final int MOST_SCRIPT_CHARACTERS = 32_000_000;

  /** Room for the records of some 300,000 jobs. */
  private static final int MOST_STATE_MEBIBYTES = 512;

  private final HostFiles host;
  private final Path folder;
  private final String mainFile;
  private final Map<String, Optional<ConfigText>> known = new HashMap<>();

  /** The file {@code mainFile} stands for slurm.conf. */
  ConfFolder(HostFiles host, Path folder, String mainFile) {
    this.host = host;
    this.folder = folder;
    this.mainFile = mainFile;
  }

  @Override
  public synchronized Optional<ConfigText> read(String name) {
    return known.computeIfAbsent(name, this::load);
  }

  private Optional<ConfigText> load(String name) {
    Path file = host.resolve(folder, name.equals(ClusterSetup.SLURM_CONF) ? mainFile : name);
    if (!Files.isRegularFile(file)) {
      return Optional.empty();
    }
    String text =
        StateFile.hasPath(name) ? HostFiles.read(file, MOST_STATE_MEBIBYTES) : HostFiles.read(file);
    boolean liesOutside = !HostFiles.within(folder.toAbsolutePath()).allows(file);
    return Optional.of(new ConfigText(text, file.normalize().toString(), 1, liesOutside));
  }

  /** The files that are not configuration, such as job scripts, by name. */
  Map<String, String> otherFiles() {
    Map<String, String> texts = new TreeMap<>();
    long characters = 0;
    try (Stream<Path> listing = Files.list(folder)) {
      for (Path file : listing.toList()) {
        String name = String.valueOf(file.getFileName());
        if (!ClusterSetup.isConfiguration(name)
            && host.allows(file)
            && HostFiles.isReadable(file)) {
          String text = HostFiles.read(file);
          texts.put(name, text);
          characters += text.length();
        }
        if (characters > MOST_SCRIPT_CHARACTERS) {
          throw new InputException(
              null,
              "the files in "
                  + folder
                  + " pass the limit of "
                  + MOST_SCRIPT_CHARACTERS
                  + " characters",
              "give the configuration a folder of its own");
        }
      }
    } catch (IOException failure) {
      throw HostFiles.unreadable(folder, failure);
    }
    return texts;
  }

  /** The folder that has {@code file}. */
  static Path around(Path file) {
    return Objects.requireNonNullElse(file.getParent(), Path.of(""));
  }
}
