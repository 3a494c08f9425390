package ctldsim.simulation;

import ctldsim.common.conf.ConfigText;
import java.util.Map;
import java.util.Optional;

/** Clusters for tests, from the text of their files. */
final class TestSetups {
  private TestSetups() {}

  static ClusterSetup of(Map<String, String> files) {
    return ClusterSetup.of(
            name -> Optional.ofNullable(files.get(name)).map(text -> new ConfigText(text, name, 1)))
        .build();
  }
}
