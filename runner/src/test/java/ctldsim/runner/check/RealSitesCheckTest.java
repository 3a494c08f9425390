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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.TempDir;

/** Whole sites: our own, and real ones if that collection lies beside the project. */
class RealSitesCheckTest {
  private static final Path SITES = Path.of(System.getProperty("sites", "../../shared/data/confs"));

  private static final Path OWN_SITES = Path.of("src/test/resources/ctldsim/runner/check/sites");

  @TempDir Path proofs;

  @TestFactory
  Stream<DynamicTest> eachIsCountedStartsAndIsProved() throws IOException {
    assumeTrue(Files.isDirectory(SITES), "the collection of real sites' files is absent");
    return checkEach(SITES);
  }

  @TestFactory
  Stream<DynamicTest> soIsEachOfOurOwn() throws IOException {
    return checkEach(OWN_SITES);
  }

  @Test
  void theTextFoldsNotesOfOneKindAndJsonKeepsEach() {
    Path site = OWN_SITES.resolve("old-site");
    Invoked text = Invoked.ctldsim("check", site);
    assertThat(text.stderr().lines()).singleElement().asString().endsWith("and likewise 1 more");
    assertThat(text.stdout())
        .contains("note: outdated, 3 times")
        .containsOnlyOnce(
            "fix: Write SlurmctldHost=head(10.0.0.1) and below it SlurmctldHost=spare in place of ControlMachine, ControlAddr, BackupController")
        .contains("fix: Write CredType=cred/munge");
    Checked json = Checked.of(site);
    assertThat(json.stderr().lines()).hasSize(2);
    assertThat(json.headings())
        .contains(
            "note outdated slurm.conf:2",
            "note outdated slurm.conf:3",
            "note outdated slurm.conf:4");
  }

  private Stream<DynamicTest> checkEach(Path sites) throws IOException {
    return Files.readAllLines(sites.resolve("EXPECTED.tsv")).stream()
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
                                        sites.resolve(row.get(0)),
                                        version.label(),
                                        String.join(" ", row.subList(1, row.size()))))));
  }

  private void check(Path site, String version, String counts) throws IOException {
    Path folder = proofs.resolve(site.getFileName() + "-" + version);
    Checked checked = Checked.of(site, "--slurm", version, "--prove", folder);
    if (counts.equals("refused")) {
      assertThat(checked.status()).isEqualTo(2);
      assertThat(checked.stderr()).contains("did you mean");
      return;
    }
    assertThat(checked.counts()).isEqualTo(counts);
    assertThat(checked.stderr()).doesNotContain("has no proof");
    Files.writeString(
        folder.resolve("starts.yaml"),
        "conf: " + site.toAbsolutePath() + "\nsteps:\n  - advance: 10m\n  - run: sinfo\n");
    Invoked run = Invoked.ctldsim("run", "--slurm", version, folder);
    assertThat(run.status()).as(run.stdout()).isZero();
  }
}
