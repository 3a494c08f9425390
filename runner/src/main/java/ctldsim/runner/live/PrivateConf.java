package ctldsim.runner.live;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.io.MoreFiles;
import ctldsim.common.conf.ConfigFiles;
import ctldsim.common.conf.ConfigText;
import ctldsim.runner.scenario.read.HostFiles;
import ctldsim.simulation.ClusterSetup;
import ctldsim.simulation.ClusterSetupBuilder;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** The copy of the configuration that SLURM_CONF names, and that programs may edit. */
final class PrivateConf {
  private final Path folder;

  PrivateConf(Path folder) {
    this.folder = folder;
  }

  /** Copies the files that reading the configuration opens. A site's folder holds keys too. */
  void copy(ClusterSetup cluster) throws IOException {
    Map<String, ConfigText> opened = new LinkedHashMap<>();
    readWith(
        cluster,
        name -> {
          Optional<ConfigText> file = cluster.files().read(name);
          file.ifPresent(text -> opened.put(name, text));
          return file;
        });
    for (Map.Entry<String, ConfigText> file : opened.entrySet()) {
      write(file.getKey(), file.getValue().text());
    }
  }

  void write(String name, String text) throws IOException {
    Optional<Path> copy = placeOf(name);
    if (copy.isPresent()) {
      MoreFiles.createParentDirectories(copy.get());
      Files.write(copy.get(), text.getBytes(UTF_8));
    }
  }

  /** The files that differ from the {@code cluster}'s. It throws if they cannot be used. */
  Map<String, ConfigText> edits(ClusterSetup cluster) {
    Map<String, ConfigText> edited = new LinkedHashMap<>();
    readWith(
        cluster,
        name -> {
          Optional<ConfigText> known = cluster.files().read(name);
          Optional<ConfigText> edit =
              read(name).filter(copy -> known.isEmpty() || !known.get().text().equals(copy.text()));
          edit.ifPresent(text -> edited.put(name, text));
          return edit.or(() -> known);
        });
    return edited;
  }

  private Optional<ConfigText> read(String name) {
    return placeOf(name)
        .filter(Files::isRegularFile)
        .map(copy -> new ConfigText(HostFiles.read(copy), copy.toString(), 1));
  }

  /** A file that an Include finds above slurm.conf has no copy. */
  private Optional<Path> placeOf(String name) {
    return Optional.of(folder.resolve(name).normalize()).filter(path -> path.startsWith(folder));
  }

  private static void readWith(ClusterSetup cluster, ConfigFiles files) {
    ClusterSetupBuilder.builder(cluster).files(files).build().readConfig();
  }
}
