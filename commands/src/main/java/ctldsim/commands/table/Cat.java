package ctldsim.commands.table;

import ctldsim.commands.Command;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.OptionTable;
import java.util.List;
import java.util.Optional;

/** Prints simulated files, such as a job's output. */
final class Cat implements Command {
  private final OptionTable<CommandRun> options =
      new OptionTable<CommandRun>()
          .noEffect("u", "output is never buffered")
          .notModelled(
              "A|show-all b|number-nonblank e E|show-ends n|number s|squeeze-blank t T|show-tabs"
                  + " v|show-nonprinting");

  @Override
  public void start(CommandRun run) {
    int status = 0;
    for (String path : options.parse(run.name(), run.arguments(), run)) {
      Optional<String> text = run.readFile(path);
      if (text.isPresent()) {
        run.stdout().write(text.get());
      } else {
        run.info(path + ": No such file or directory");
        status = 1;
      }
    }
    run.exit(status);
  }

  @Override
  public List<ManualTable> manual() {
    return List.of(options.manual());
  }
}
