package ctldsim.runner.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.google.common.base.Splitter;
import ctldsim.common.version.SlurmVersion;
import ctldsim.runner.cli.Invoked;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Real sites' configurations, if that collection lies beside the project. */
class RealSitesCheckTest {
  private static final Path SITES = Path.of(System.getProperty("sites", "../../shared/data/confs"));

  @TempDir Path proofs;

  @TestFactory
  Stream<DynamicTest> eachIsCountedStartsAndIsProved() throws IOException {
    assumeTrue(Files.isDirectory(SITES), "the collection of real sites' files is absent");
    return Files.readAllLines(SITES.resolve("EXPECTED.tsv")).stream()
        .skip(1)
        .map(row -> Splitter.on('\t').omitEmptyStrings().splitToList(row))
        .flatMap(
            row ->
                Arrays.stream(SlurmVersion.values())
                    .map(
                        version ->
                            dynamicTest(
                                row.get(0) + " " + version.label(),
                                () ->
                                    check(
                                        row.get(0),
                                        version.label(),
                                        String.join(" ", row.subList(1, row.size()))))));
  }

  private void check(String site, String version, String counts) throws IOException {
    Path folder = proofs.resolve(site + "-" + version);
    Checked checked = Checked.of(SITES.resolve(site), "--slurm", version, "--prove", folder);
    if (counts.equals("refused")) {
      assertThat(checked.status()).isEqualTo(2);
      assertThat(checked.stderr()).contains("did you mean");
      return;
    }
    assertThat(checked.counts()).isEqualTo(counts);
    assertThat(checked.stderr()).doesNotContain("has no proof");
    Files.writeString(
        folder.resolve("starts.yaml"),
        "conf: "
            + SITES.resolve(site).toAbsolutePath()
            + "\nsteps:\n  - advance: 10m\n  - run: sinfo\n");
    Invoked run = Invoked.ctldsim("run", "--slurm", version, folder);
    assertThat(run.status()).as(run.stdout()).isZero();
  }
}
