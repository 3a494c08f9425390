package ctldsim.runner.release;

import static ctldsim.runner.cli.Invoked.ctldsim;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowable;

import ctldsim.runner.report.OutputKind;
import ctldsim.runner.report.Outputs;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Set;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.w3c.dom.Document;

/** Holds the product to release 0.1.0, which made the stored files. They are never made anew. */
class ReleaseTest {
  private static final Path RELEASE = Path.of("src/test/resources/release-0.1.0");

  @TempDir Path folder;

  private static void assertNothingIsGone(String list, Set<String> today) throws IOException {
    assertThat(Files.readAllLines(RELEASE.resolve(list)))
        .isNotEmpty()
        .filteredOn(line -> !today.contains(line))
        .as("what is gone from %s", list)
        .isEmpty();
  }

  @Test
  void theArtifactKeepsItsName() throws Exception {
    Document pom =
        DocumentBuilderFactory.newInstance().newDocumentBuilder().parse(new File("pom.xml"));
    String coordinates =
        "concat((/project/groupId | /project/parent/groupId)[last()], ':', /project/artifactId)";

    assertThat(XPathFactory.newInstance().newXPath().evaluate(coordinates, pom))
        .isEqualTo("ctldsim:ctldsim");
  }

  @Test
  void thePublicClassesKeepTheirSignatures() throws IOException {
    assertNothingIsGone("signatures.txt", Surface.signatures());
  }

  @Test
  void theCommandsKeepTheirFlags() throws IOException {
    assertNothingIsGone("flags.txt", Surface.flags());
  }

  @Test
  void theOutputsKeepTheirKeys() throws IOException {
    assertNothingIsGone("keys.txt", Surface.keys(folder));
  }

  @ParameterizedTest
  @CsvSource({
    "junit.xml, JUNIT",
    "beginning-of-page.html, PAGE",
    "jobs.csv, JOBS_CSV",
    "session.yaml, SAVED_SESSION",
    "proof.yaml, PROOF",
    "finding.yaml, FINDING"
  })
  void whatItWroteIsReplacedByItsOwnKindAlone(String name, OutputKind own) throws IOException {
    Path file = Files.copy(RELEASE.resolve("written").resolve(name), folder.resolve(name));

    assertThat(Arrays.stream(OutputKind.values()).filter(kind -> mayReplace(file, kind)))
        .containsExactly(own);
  }

  private static boolean mayReplace(Path file, OutputKind kind) {
    return catchThrowable(() -> Outputs.checkReplaceable("--out", file, kind)) == null;
  }

  @Test
  void theScenariosThatItWroteGiveTheSameVerdicts() {
    Path written = RELEASE.resolve("written");

    assertThat(ctldsim("run", written.resolve("session.yaml")).status()).isZero();
    assertThat(ctldsim("run", written.resolve("proof.yaml")).status()).isZero();
    assertThat(ctldsim("run", written.resolve("finding.yaml")).status()).isEqualTo(1);
  }
}
