package ctldsim.runner.shell;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.commands.table.Commands;
import ctldsim.common.error.InputException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** The shell's own commands, in the order of its help. */
enum Verb {
  NEXT("", "go to the next event"),
  ADVANCE("DURATION", "let time pass, such as 90s or 1h30m"),
  AWAIT("CONDITION", "let time pass until it holds, such as {job: 1, state: RUNNING}"),
  EXPECT("CONDITION", "check that it holds now"),
  STOP("controller|NODES", "stop the controller, or make machines vanish"),
  START("controller|NODES", "start the controller, or boot machines unasked"),
  RESTART(
      "controller|NODES", "restart the controller or slurmd; add clean to lose the saved state"),
  HANG("NODES", "make machines stay on but answer nothing"),
  CONTINUE("NODES", "let machines that hang go on"),
  WRITE("FILE", "replace a simulated file by the next lines, up to a line END"),
  LOAD("FILE", "copy a job script or a .conf file from this computer into the cluster"),
  SAY("TEXT", "add narration for a reader of the saved file"),
  USER("NAME", "run the next commands as this user"),
  SET("KEY=VALUE", "play it all again with ResumeTimeout=60, say, or nodes.gpu1.boot=never"),
  SLURM("VERSION", "play it all again as Slurm 26.05 or 26.11"),
  UNDO("", "take back the last command that changed something"),
  SAVE("FILE", "write the story as a scenario that passes"),
  HELP("[COMMAND]", "show this list, or a command's options"),
  EXIT("", "leave; so do quit and Ctrl-D");

  private final String operands;
  private final String help;

  Verb(String operands, String help) {
    this.operands = operands;
    this.help = help;
  }

  static Optional<Verb> named(String word) {
    return word.equals("quit")
        ? Optional.of(EXIT)
        : Arrays.stream(values()).filter(verb -> verb.word().equals(word)).findFirst();
  }

  /** Every word with which a line may begin. */
  static List<String> firstWords() {
    return Stream.concat(Commands.names().stream(), Arrays.stream(values()).map(Verb::word))
        .toList();
  }

  String word() {
    return Ascii.toLowerCase(name());
  }

  /** Refuses a line that has operands where none belong, or lacks those that do. */
  void check(String given) {
    if (given.isEmpty() != operands.isEmpty() && !operands.startsWith("[")) {
      throw misuse();
    }
  }

  InputException misuse() {
    return new InputException(null, "write it like this: " + usage(), help);
  }

  String helpLine() {
    return "  " + Strings.padEnd(usage(), 26, ' ') + help;
  }

  private String usage() {
    return (word() + " " + operands).strip();
  }
}
