package ctldsim.runner.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;

import ctldsim.runner.report.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class ScenarioSchemaTest {
  @Test
  void thePublishedSchemaIsTheReaders() throws IOException {
    assertThat(Files.readString(Path.of("../docs/scenario.schema.json")))
        .as("to renew it: ./ctldsim schema > docs/scenario.schema.json")
        .isEqualTo(JsonText.of(ScenarioReader.schema()));
  }
}
