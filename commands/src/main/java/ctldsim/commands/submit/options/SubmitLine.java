package ctldsim.commands.submit.options;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.UsageException;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * Finds the options in sacct's SubmitLine. Slurm joins the words there without their quotes, and a
 * site may have options of its own, so what cannot be read is passed over.
 */
public final class SubmitLine {
  private static final OptionTable<Map<JobOption, String>> TABLE = new OptionTable<>();

  static {
    for (JobOption option : JobOption.values()) {
      if (option.belongsTo(Client.SBATCH)) {
        TABLE.value(option.form, option.help, (found, value) -> found.put(option, value));
      }
    }
  }

  private SubmitLine() {}

  /**
   * The options before the script or the command, each with its argument.
   *
   * @param offset the component whose options are wanted; 0 for a plain job
   */
  public static Map<JobOption, String> optionsOf(String line, int offset) {
    List<String> words = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().splitToList(line);
    Map<JobOption, String> found = new EnumMap<>(JobOption.class);
    int place = 1;
    int colonsLeft = offset;
    while (place < words.size()) {
      if (words.get(place).equals(":") && colonsLeft-- > 0) {
        found.keySet().removeIf(option -> !ComponentOptions.carriesOver(option));
        place++;
        continue;
      }
      if (words.get(place).equals(":") || endsOptions(words.get(place), found)) {
        break;
      }
      boolean mayBeWrapped =
          found.containsKey(JobOption.WRAP) && !words.get(place).startsWith("--");
      place += mayBeWrapped ? 1 : readOption(words.subList(place, words.size()), found);
    }
    return found;
  }

  /** Options may follow the text of --wrap, but those after an srun in it are the step's. */
  private static boolean endsOptions(String word, Map<JobOption, String> found) {
    String wrapped = found.get(JobOption.WRAP);
    return wrapped == null
        ? !word.startsWith("-")
        : wrapped.endsWith("srun") || word.endsWith("srun");
  }

  /** Reads the first option, and tells how many words it took. */
  private static int readOption(List<String> words, Map<JobOption, String> found) {
    for (int count = 1; count <= Math.min(2, words.size()); count++) {
      if (parses(words.subList(0, count), found)) {
        return count;
      }
    }
    return 1;
  }

  private static boolean parses(List<String> words, Map<JobOption, String> found) {
    try {
      TABLE.parseLeading(Client.SBATCH.command(), words, found);
      return true;
    } catch (UsageException unknownOrCutShort) {
      return false;
    }
  }
}
