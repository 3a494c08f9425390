package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class TopologyFilesTest {
  private static final String NODES = "\nNodeName=n[1-4]\nPartitionName=main Nodes=ALL\n";

  /** A semicolon stands for a line end. */
  private static ConfigFiles site(String plugin, String file, String text) {
    return Sites.files(
        "slurm.conf", "TopologyPlugin=topology/" + plugin + NODES, file, text.replace(';', '\n'));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      tree  | topology.conf | SwitchName=a Switches=b                         | has invalid child (b)
      tree  | topology.conf | SwitchName=a Switches=b;SwitchName=b Switches=a | is not a tree
      tree  | topology.conf | SwitchName=a Nodes=n1;SwitchName=a Nodes=n2     | has already been defined
      tree  | topology.conf | SwitchName=a Nodes=n1 Switches=b                | both child switches and nodes
      tree  | other.conf    | SwitchName=a Nodes=n1                           | and no topology.conf
      block | topology.conf | BlockName=a Nodes=n[1-2];BlockSizes=2,6         | Invalid BlockSizes value: 6
      block | topology.conf | BlockSizes=2                                    | No blocks configured
      flat  | topology.yaml | topology: a                                     | must be a list
      flat  | topology.yaml | - topology: a                                   | must have exactly one of
      flat  | topology.yaml | - {topology: a, flat: true                      | this is not YAML
      """)
  void aFaultyFileIsRefused(String plugin, String file, String text, String message) {
    assertThat(Sites.refusal(site(plugin, file, text))).hasMessageContaining(message);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      ring | topology.conf | RingName=a Nodes=n[1-4]
      flat | topology.yaml | - {topology: a, ring: {rings: [{ring: r, nodes: n1}]}}
      """)
  void aKindThatIsNotModelledIsFlatAndSaysSo(String plugin, String file, String text) {
    SiteConfig config = Sites.read(site(plugin, file, text));

    assertThat(config.slurm().topologies().haveUnits()).isFalse();
    assertThat(config.remarks().toString()).contains("topology/ring");
  }
}
