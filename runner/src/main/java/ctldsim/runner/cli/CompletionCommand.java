package ctldsim.runner.cli;

import ctldsim.runner.report.Terminal;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;

/** {@code ctldsim completion}. */
@Command(
    description = "Print a script that completes ctldsim's command lines in bash and zsh.",
    footer = "%nExample:%n  source <(ctldsim completion)")
final class CompletionCommand implements Callable<Integer> {
  private final Terminal terminal;
  private final Supplier<CommandLine> everyCommand;

  CompletionCommand(Terminal terminal, Supplier<CommandLine> everyCommand) {
    this.terminal = terminal;
    this.everyCommand = everyCommand;
  }

  @Override
  public Integer call() {
    terminal.out().raw().write(AutoComplete.bash("ctldsim", everyCommand.get()));
    return 0;
  }
}
