package ctldsim.protocol.job;

import com.google.common.base.Ascii;
import com.google.common.base.Strings;
import com.google.common.primitives.Ints;
import ctldsim.common.process.SharedFiles;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * Expands the {@code %} letters of {@code --output} and {@code --error} for one task.
 *
 * @param step the step's number, or {@code batch}
 * @param node null while the job has none, which leaves {@code %N} as it is
 */
public record FilePattern(JobStatus job, String step, @Nullable String node, int nodeId, int task) {
  private static final Pattern LETTER = Pattern.compile("%(\\d*)(.)");
  private static final long NO_ARRAY_TASK = 4_294_967_294L;
  private static final int WIDEST = 10;

  public static FilePattern ofBatch(JobStatus job, @Nullable String host) {
    return new FilePattern(job, "batch", host, 0, 0);
  }

  /** The pattern of a batch job's standard output. */
  public static String batchOutput(JobStatus job) {
    String given = job.request().submission().stdout();
    if (given != null) {
      return given;
    }
    return job.array() == null ? "slurm-%j.out" : "slurm-%A_%a.out";
  }

  /** The absolute path that {@code pattern} names in the job's working folder. */
  public String path(String pattern) {
    return SharedFiles.resolve(job.request().submission().workDir(), expand(pattern));
  }

  /** A backslash anywhere turns all expansion off, and is itself dropped. */
  public String expand(String pattern) {
    if (Ascii.equalsIgnoreCase(pattern, "none")) {
      return "/dev/null";
    }
    if (pattern.contains("\\")) {
      return pattern.replace("\\", "");
    }
    return LETTER.matcher(pattern).replaceAll(match -> Matcher.quoteReplacement(valueOf(match)));
  }

  private String valueOf(MatchResult match) {
    Integer asked = Ints.tryParse(match.group(1));
    int width = asked == null ? 0 : Math.min(asked, WIDEST);
    ArrayPlace array = job.array();
    long arrayTask = array == null || array.gathered() ? NO_ARRAY_TASK : array.task();
    boolean batch = step.equals("batch");
    return switch (match.group(2)) {
      case "%" -> "%";
      case "A" -> padded(array == null ? job.id() : array.arrayId(), width);
      case "a" -> padded(arrayTask, width);
      case "b" -> padded(arrayTask % 10, width);
      case "J" -> padded(job.id(), width) + (batch ? "" : "." + step);
      case "j" -> padded(job.id(), width);
      case "N" -> node == null ? match.group() : node;
      case "n" -> padded(nodeId, width);
      case "r" -> padded(job.restarts(), width);
      case "s" -> batch ? step : Strings.padStart(step, width, '0');
      case "t" -> padded(Integer.toUnsignedLong(task), width);
      case "u" -> job.request().user().name();
      case "x" -> job.request().name();
      default -> match.group();
    };
  }

  private static String padded(long number, int width) {
    return Strings.padStart(Long.toString(number), width, '0');
  }
}
