package ctldsim.runner.shell;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.commands.submit.options.Client;
import ctldsim.commands.submit.options.OptionReader;
import ctldsim.common.error.InputException;
import java.util.List;

/** Refuses a command that would open a prompt on a node, and so block until its time limit. */
final class InteractiveShells {
  private static final ImmutableMap<String, Client> CLIENTS =
      ImmutableMap.of("srun", Client.SRUN, "salloc", Client.SALLOC);
  private static final ImmutableSet<String> SHELLS =
      ImmutableSet.of("sh", "bash", "dash", "zsh", "ksh", "csh", "tcsh", "fish", "$SHELL");

  private InteractiveShells() {}

  static void refuse(List<String> words) {
    if (opensPrompt(words.stream().dropWhile(word -> word.contains("=")).toList())) {
      throw new InputException(
          null,
          "an interactive shell cannot be opened here: it would last until the job's time limit",
          "end the line with & to hold the job while you look at it, or run one command, as in srun hostname");
    }
  }

  private static boolean opensPrompt(List<String> words) {
    String program = words.get(0);
    List<String> arguments = words.subList(1, words.size());
    Client client = CLIENTS.get(program);
    if (client == null) {
      return SHELLS.contains(program.substring(program.lastIndexOf('/') + 1))
          && arguments.stream().allMatch(word -> word.matches("-[il]+|--[-a-z]+"))
          && !arguments.contains("--version");
    }
    return new OptionReader(client)
        .commandAmong(arguments)
        .map(
            command ->
                command.isEmpty()
                    ? client == Client.SALLOC && !arguments.contains("--no-shell")
                    : opensPrompt(command))
        .orElse(false);
  }
}
