package ctldsim.commands.submit.options;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.Amounts;
import ctldsim.common.process.Signals;
import ctldsim.protocol.job.JobRequest;
import ctldsim.protocol.job.ResourceRequest.SocketOrder;
import ctldsim.protocol.job.TaskDistribution;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Reads the arguments that have a grammar of their own. Each gives empty for a malformed one. */
final class Arguments {
  private static final Pattern NODE_RANGE = Pattern.compile("(\\d{1,6}[kK]?)(?:-(\\d{1,6}[kK]?))?");
  private static final Pattern WARNING =
      Pattern.compile("(?:([BR]{1,2}):)?(\\w+)(?:@(\\d{1,5}))?", Pattern.CASE_INSENSITIVE);
  private static final Pattern DISTRIBUTION =
      Pattern.compile(
          "(?:(block|cyclic|\\*|plane=([1-9]\\d{0,4}))(?::(?:block|f?cyclic|\\*)){0,2})?,?(pack|nopack)?");
  private static final long DEFAULT_WARNING_SECONDS = 60;

  /** The argument of {@code -N}. */
  record NodeRange(int min, int max) {}

  private Arguments() {}

  static Optional<NodeRange> nodeRange(String text) {
    if (text.matches("\\d[-\\d]*[,:][-,:\\d]+")) {
      throw new NotModelledException("a list of sizes for --nodes");
    }
    Matcher match = NODE_RANGE.matcher(text.startsWith("-") ? "1" + text : text);
    if (!match.matches()) {
      return Optional.empty();
    }
    int min = (int) Amounts.parseCount(match.group(1)).orElseThrow();
    int max = match.group(2) == null ? min : (int) Amounts.parseCount(match.group(2)).orElseThrow();
    if (max < min) {
      throw Syntax.badValue(
          "Maximum node count " + max + " is less than minimum node count " + min);
    }
    return Optional.of(new NodeRange(min, max));
  }

  static Optional<JobRequest.WarningSignal> warning(String text) {
    Matcher match = WARNING.matcher(text);
    int signal = match.matches() ? Signals.parse(match.group(2)).orElse(0) : 0;
    if (signal == 0) {
      return Optional.empty();
    }
    long seconds =
        match.group(3) == null ? DEFAULT_WARNING_SECONDS : Long.parseLong(match.group(3));
    String letters = Ascii.toUpperCase(Strings.nullToEmpty(match.group(1)));
    return Optional.of(
        new JobRequest.WarningSignal(
            signal, seconds, letters.contains("B"), letters.contains("R")));
  }

  static boolean isDistribution(String word) {
    if (word.startsWith("arbitrary")) {
      throw new NotModelledException("--distribution=arbitrary");
    }
    return DISTRIBUTION.matcher(word).matches();
  }

  /** Empty too where it leaves the choice to Slurm. */
  static Optional<TaskDistribution> distribution(String text) {
    Matcher match = DISTRIBUTION.matcher(Ascii.toLowerCase(text));
    if (!match.matches()) {
      return Optional.empty();
    }
    String method = Objects.requireNonNullElse(match.group(1), "*");
    if (match.group(2) != null) {
      return Optional.of(new TaskDistribution(Integer.parseInt(match.group(2)), false));
    }
    if (method.equals("cyclic")) {
      return Optional.of(TaskDistribution.CYCLIC);
    }
    return method.equals("*") && match.group(3) == null
        ? Optional.empty()
        : Optional.of(new TaskDistribution(0, "pack".equals(match.group(3))));
  }

  /** The second level of a distribution. A plane fills sockets as {@code block} does. */
  static SocketOrder socketOrder(String distribution) {
    String text = Ascii.toLowerCase(distribution);
    if (text.matches("plane.*|[^:]*:block.*")) {
      return SocketOrder.BLOCK;
    }
    return text.matches("[^:]*:f?cyclic.*") ? SocketOrder.CYCLIC : SocketOrder.DEFAULT;
  }

  /** What comes before the {@code @} of {@code --switches}. */
  static String switchCount(String text) {
    return text.replaceFirst("@.*", "");
  }
}
