package ctldsim.runner.scenario.read;

import static org.assertj.core.api.Assertions.assertThat;

import com.networknt.schema.InputFormat;
import com.networknt.schema.Schema;
import com.networknt.schema.SchemaRegistry;
import com.networknt.schema.SpecificationVersion;
import ctldsim.runner.report.JsonText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;

/** Gives the schema to a validator that knows nothing of the reader. */
class ScenarioSchemaIT {
  private final Schema schema =
      SchemaRegistry.withDefaultDialect(SpecificationVersion.DRAFT_7)
          .getSchema(JsonText.of(ScenarioReader.schema()));

  @Test
  void everyScenarioOfTheLibraryIsValid() throws IOException {
    for (Path file : ScenarioFiles.under(Path.of("../scenarios"))) {
      assertThat(schema.validate(Files.readString(file), InputFormat.YAML))
          .as("%s", file)
          .isEmpty();
    }
  }

  @Test
  void mistakesAreNot() {
    for (String step :
        List.of("awiat: sinfo", "advance: soon", "expect: {job: 1, state: RUNING}", "write: a")) {
      assertThat(schema.validate("steps:\n  - " + step, InputFormat.YAML)).as(step).isNotEmpty();
    }
  }
}
