package ctldsim.simulation;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.kernel.ClockStart;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.machine.MachineDescriptions;
import java.util.Map;
import java.util.Optional;

/** Clusters for tests, from the text of their files. */
final class TestSetups {
  private TestSetups() {}

  static ClusterSetup of(Map<String, String> files) {
    return ClusterSetupBuilder.builder()
        .start(ClockStart.DEFAULT)
        .limits(1)
        .version(SlurmVersion.DEFAULT)
        .files(
            name -> Optional.ofNullable(files.get(name)).map(text -> new ConfigText(text, name, 1)))
        .settings(ImmutableMap.of())
        .workFiles(ImmutableMap.of())
        .machines(MachineDescriptions.NONE)
        .cloud(Cloud.PLAIN)
        .programs(ImmutableMap.of())
        .build();
  }
}
