package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.catchThrowableOfType;

import com.google.common.base.Splitter;
import com.google.common.io.Resources;
import ctldsim.common.error.InputException;
import ctldsim.common.format.UserText;
import ctldsim.common.version.SlurmVersion;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** Configurations for tests. */
final class Sites {
  private Sites() {}

  /** From names and texts in turn. */
  static ConfigFiles files(String... namesAndTexts) {
    Map<String, ConfigText> files = new HashMap<>();
    for (int index = 0; index < namesAndTexts.length; index += 2) {
      files.put(
          namesAndTexts[index], new ConfigText(namesAndTexts[index + 1], namesAndTexts[index], 1));
    }
    return name -> Optional.ofNullable(files.get(name));
  }

  static ConfigFiles folder(Path folder) {
    return name -> {
      Path file = folder.resolve(name);
      try {
        return Files.isRegularFile(file)
            ? Optional.of(new ConfigText(UserText.decode(Files.readAllBytes(file)), name, 1))
            : Optional.empty();
      } catch (IOException failure) {
        throw new UncheckedIOException(failure);
      }
    };
  }

  static SiteConfig read(ConfigFiles files) {
    return SiteConfig.read(files, SlurmVersion.DEFAULT, Map.of());
  }

  /** A semicolon stands for a line end, so that a table's cell can hold a file. */
  static SiteConfig read(String slurmConf) {
    return read(files("slurm.conf", slurmConf.replace(';', '\n')));
  }

  static SiteConfig readLeniently(ConfigFiles files) {
    return SiteConfig.readLeniently(files, SlurmVersion.DEFAULT, Map.of());
  }

  /** The lines of a resource that are not comments, cut into their fields. */
  static Stream<List<String>> rows(String resource, char separator) {
    try {
      return Resources.readLines(
              Resources.getResource(Sites.class, resource), StandardCharsets.UTF_8)
          .stream()
          .filter(line -> !line.startsWith("#"))
          .map(Splitter.on(separator)::splitToList);
    } catch (IOException failure) {
      throw new UncheckedIOException(failure);
    }
  }

  static InputException refusal(ConfigFiles files) {
    return catchThrowableOfType(InputException.class, () -> read(files));
  }
}
