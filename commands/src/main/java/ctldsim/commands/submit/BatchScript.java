package ctldsim.commands.submit;

import com.google.common.base.Ascii;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.submit.options.JobOptions;
import ctldsim.commands.submit.options.OptionReader;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A job script as sbatch reads it. */
final class BatchScript {
  private static final String DIRECTIVE = "#SBATCH";
  private static final int BAD_DIRECTIVE_STATUS = 255;

  private final String text;

  BatchScript(String text) {
    if (text.isEmpty()) {
      throw CommandFailure.error("Batch script is empty!");
    } else if (text.isBlank()) {
      throw CommandFailure.error("Batch script contains only whitespace!");
    } else if (!text.startsWith("#!")) {
      throw CommandFailure.error(
          """
          This does not look like a batch script.  The first
          line must start with #! followed by the path to an interpreter.
          For instance: #!/bin/sh""");
    } else if (text.contains("\r\n")) {
      throw CommandFailure.error(
          "Batch script contains DOS line breaks (\\r\\n)\ninstead of expected UNIX line breaks (\\n).");
    }
    this.text = text;
  }

  static BatchScript wrapping(String command) {
    return new BatchScript(
        "#!/bin/sh\n# This script was created by sbatch --wrap.\n\n" + command + "\n");
  }

  String text() {
    return text;
  }

  /** Whether it has directives for another scheduler, which Slurm would translate. */
  boolean hasForeignDirectives() {
    return header().anyMatch(line -> line.startsWith("#PBS") || line.startsWith("#BSUB"));
  }

  /** The options of its directives: one set, or one for each component of a heterogeneous job. */
  List<JobOptions> readDirectives(OptionReader reader, CommandRun run) {
    List<String> words = new ArrayList<>();
    header()
        .filter(line -> line.startsWith(DIRECTIVE))
        .forEach(line -> split(line.substring(DIRECTIVE.length()), words));
    List<JobOptions> components = new ArrayList<>();
    List<String> rest = words;
    while (true) {
      JobOptions options = new JobOptions(run);
      components.add(options);
      rest = reader.read(rest, options);
      if (rest.isEmpty()) {
        return components;
      }
      if (!List.of("hetjob", "packjob").contains(Ascii.toLowerCase(rest.get(0)))) {
        throw CommandFailure.error(
            BAD_DIRECTIVE_STATUS, "Invalid directive found in batch script: " + rest.get(0));
      }
      rest = rest.subList(1, rest.size());
    }
  }

  /** The lines before the first that is neither blank nor a comment. */
  private Stream<String> header() {
    return text.lines().takeWhile(line -> line.isBlank() || line.strip().startsWith("#"));
  }

  /** Quotes group and a backslash escapes, but nothing is expanded. */
  private static void split(String line, List<String> words) {
    StringBuilder word = new StringBuilder();
    char quote = 0;
    for (int place = 0; place < line.length(); place++) {
      char next = line.charAt(place);
      if (next == '\\' && place + 1 < line.length()) {
        word.append(line.charAt(++place));
      } else if (quote == 0 ? next == '"' || next == '\'' : next == quote) {
        quote = quote == 0 ? next : 0;
      } else if (quote != 0 || (next != '#' && !Character.isWhitespace(next))) {
        word.append(next);
      } else if (next == '#') {
        break;
      } else if (!word.isEmpty()) {
        words.add(word.toString());
        word.setLength(0);
      }
    }
    if (!word.isEmpty()) {
      words.add(word.toString());
    }
  }
}
