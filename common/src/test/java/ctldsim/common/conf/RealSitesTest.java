package ctldsim.common.conf;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Joiner;
import com.google.common.base.Splitter;
import ctldsim.common.error.InputException;
import ctldsim.common.gres.GresSpec;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Whole configurations: the examples, and real sites' if that collection lies beside the project.
 */
class RealSitesTest {
  private static final Path SITES = Path.of(System.getProperty("sites", "../../shared/data/confs"));

  @TestFactory
  Stream<DynamicTest> countsWhatSlurmCounted() throws IOException {
    assumeTrue(Files.isDirectory(SITES), "the collection of real sites' files is absent");
    return countEach(SITES);
  }

  @TestFactory
  Stream<DynamicTest> countsOurOwnSites() throws IOException {
    return countEach(Path.of("../runner/src/test/resources/ctldsim/runner/check/sites"));
  }

  private static Stream<DynamicTest> countEach(Path sites) throws IOException {
    return Files.readAllLines(sites.resolve("EXPECTED.tsv")).stream()
        .skip(1)
        .map(row -> Splitter.on('\t').omitEmptyStrings().splitToList(row))
        .map(
            row ->
                dynamicTest(
                    row.get(0),
                    () ->
                        assertThat(counts(sites.resolve(row.get(0))))
                            .isEqualTo(String.join(" ", row.subList(1, row.size())))));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "minimal",
        "cloud-gpu",
        "static-and-cloud",
        "sharded-gpus",
        "rails",
        "submit-policy"
      })
  void anExampleIsFlawless(String name) {
    SiteConfig site = Sites.read(Sites.folder(Path.of("../conf", name)));
    assertThat(site.notices()).isEmpty();
    assertThat(site.outdated()).isEmpty();
    assertThat(site.startupLog()).noneMatch(line -> line.startsWith("error"));
    assertThat(site.slurm().nodes())
        .isNotEmpty()
        .allSatisfy(
            node ->
                assertThat(GresMerge.mergeWithoutHardware(node, site.gres()).fatal()).isEmpty());
  }

  private static String counts(Path site) {
    SlurmConf conf;
    try {
      conf = Sites.readLeniently(Sites.folder(site)).slurm();
    } catch (InputException refusal) {
      return refusal.hint().orElse("").startsWith("did you mean") ? "refused" : refusal.problem();
    }
    List<NodeConf> nodes = conf.nodes();
    return Joiner.on(' ')
        .join(
            nodes.size(),
            nodes.stream().mapToLong(NodeConf::cpus).sum(),
            nodes.stream()
                .flatMap(node -> node.gres().stream())
                .filter(gres -> gres.name().equals(GresSpec.GPU))
                .mapToLong(GresSpec::count)
                .sum(),
            nodes.stream().filter(node -> node.state() == NodeConf.State.CLOUD).count(),
            conf.partitions().size());
  }
}
