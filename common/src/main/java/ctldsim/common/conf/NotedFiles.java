package ctldsim.common.conf;

import com.google.common.collect.ImmutableMap;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** A folder that remembers which of its files were read. */
public final class NotedFiles implements ConfigFiles {
  private final ConfigFiles folder;
  private final Map<String, ConfigText> noted = new LinkedHashMap<>();

  public NotedFiles(ConfigFiles folder) {
    this.folder = folder;
  }

  @Override
  public Optional<ConfigText> read(String name) {
    Optional<ConfigText> found = folder.read(name);
    found.ifPresent(file -> noted.put(name, file));
    return found;
  }

  /** By name, in the order in which they were first read. */
  public ImmutableMap<String, ConfigText> noted() {
    return ImmutableMap.copyOf(noted);
  }
}
