package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.common.error.InputException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** Whatever is written, the reader gives a usable cluster or a message with its line. */
class ParserPropertiesTest {
  private static final String BASE = "GresTypes=gpu,shard\nNodeName=n1 CPUs=4 Gres=gpu:2,shard:4\n";

  @Property(seed = "1", tries = 600)
  void anySlurmConf(@ForAll("slurmLines") String line) {
    assertReadsOrExplains(Sites.files("slurm.conf", BASE + line));
  }

  @Property(seed = "2", tries = 300)
  void anyGresConf(@ForAll("gresLines") String line) {
    assertReadsOrExplains(Sites.files("slurm.conf", BASE, "gres.conf", line));
  }

  private static void assertReadsOrExplains(ConfigFiles files) {
    SiteConfig site;
    try {
      site = Sites.readLeniently(files);
    } catch (InputException refusal) {
      assertThat(refusal.location().orElseThrow().line()).as(refusal.problem()).isNotNegative();
      return;
    }
    assertThat(site.slurm().shown()).containsKey("KillWait");
    for (NodeConf node : site.slurm().nodes()) {
      assertThat(node.cpus()).isBetween(1, node.cores() * node.threadsPerCore());
      assertThat(GresMerge.mergeWithoutHardware(node, site.gres()).gres())
          .allMatch(gres -> gres.count() >= 0);
    }
  }

  @Provide
  Arbitrary<String> slurmLines() {
    List<String> globalKeys = new ArrayList<>(OutdatedKeys.all());
    Arrays.stream(ConfKey.values()).map(ConfKey::spelling).forEach(globalKeys::add);
    return Arbitraries.oneOf(
        List.of(
            setting(globalKeys),
            line("NodeName=n2", LineKeys.NODE),
            line("PartitionName=p", LineKeys.PARTITION),
            line("NodeSet=s", LineKeys.NODE_SET),
            line("DownNodes=n1", LineKeys.DOWN_NODES),
            junk().map(path -> "Include " + path)));
  }

  @Provide
  Arbitrary<String> gresLines() {
    return Arbitraries.of("Name=gpu", "Name=shard", "NodeName=n1")
        .flatMap(head -> line(head, LineKeys.GRES));
  }

  private static Arbitrary<String> line(String head, Vocabulary keys) {
    return setting(keys.words().stream().map(Vocabulary.Word::spelling).toList())
        .list()
        .ofMaxSize(3)
        .map(settings -> head + " " + String.join(" ", settings));
  }

  private static Arbitrary<String> setting(List<String> keys) {
    Arbitrary<String> likely =
        Arbitraries.of(
            "0",
            "1",
            "2",
            "65535",
            "-1",
            "INFINITE",
            "YES",
            "ALL",
            "\"\"",
            "n[1-2]",
            "gpu:a:2",
            "FORCE:9",
            "99999999999999999999");
    return Combinators.combine(Arbitraries.of(keys), Arbitraries.oneOf(List.of(likely, junk())))
        .as((key, value) -> key + "=" + value);
  }

  private static Arbitrary<String> junk() {
    return Arbitraries.strings().withChars("019akx-:,=[]{}/.\"\\# \n").ofMaxLength(6);
  }
}
