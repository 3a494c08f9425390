package ctldsim.runner.cli;

import ctldsim.runner.report.JsonText;
import ctldsim.runner.report.Terminal;
import ctldsim.runner.scenario.read.ScenarioReader;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;

/** {@code ctldsim schema}. */
@Command(
    description = "Print the JSON Schema of a scenario file, for an editor.",
    footer = "%nExample:%n  ctldsim schema > scenario.schema.json")
final class SchemaCommand implements Callable<Integer> {
  private final Terminal terminal;

  SchemaCommand(Terminal terminal) {
    this.terminal = terminal;
  }

  @Override
  public Integer call() {
    terminal.out().raw().write(JsonText.of(ScenarioReader.schema()));
    return 0;
  }
}
