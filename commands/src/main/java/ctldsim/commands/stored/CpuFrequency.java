package ctldsim.commands.stored;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableMap;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.job.StoredOption;
import ctldsim.protocol.job.Submission;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The argument of {@code --cpu-freq}, in Slurm's spelling. A part that was not given is empty.
 *
 * @param min kilohertz or a level such as Low; so is {@code max}, which a lone frequency fills
 */
public record CpuFrequency(String min, String max, String governor) {
  private static final Pattern PARTS = Pattern.compile("([^-:]*)(?:-([^:]*))?(?::(.*))?");
  private static final int BAD_VALUE_STATUS = 255;

  /** Each with the number that stands for it in the JSON. */
  private static final ImmutableMap<String, Long> LEVELS =
      ImmutableMap.of(
          "Low",
          0x8000_0001L,
          "Medium",
          0x8000_0002L,
          "High",
          0x8000_0003L,
          "Highm1",
          0x8000_0004L);

  private static final ImmutableMap<String, Long> GOVERNORS =
      ImmutableMap.of(
          "Conservative",
          0x8800_0000L,
          "OnDemand",
          0x8400_0000L,
          "Performance",
          0x8200_0000L,
          "PowerSave",
          0x8100_0000L,
          "UserSpace",
          0x8080_0000L,
          "SchedUtil",
          0x8040_0000L);

  /** What a job or step asked for. */
  public static CpuFrequency of(Submission submission) {
    String text = submission.text(StoredOption.CPU_FREQ);
    return text == null ? new CpuFrequency("", "", "") : parse(text);
  }

  /** Ends the run if {@code text} is malformed, or needs a governor that {@code conf} forbids. */
  public static void check(String text, SlurmConf conf) {
    String governor = parse(text).governor;
    if (!Words.contain(conf.text(ConfKey.CPU_FREQ_GOVERNORS).orElse(""), governor)) {
      throw refusal("governor of " + text + " is not allowed in slurm.conf");
    }
  }

  public static CpuFrequency parse(String text) {
    Matcher parts = PARTS.matcher(text);
    if (!parts.matches()) {
      throw unknown(text);
    }
    String first = parts.group(1);
    String second = parts.group(2);
    String third = parts.group(3);
    if (second != null && third != null) {
      return range(first, second, third);
    } else if (second != null) {
      throw refusal(
          "You must explicitly choose a governor when defining a range. Please specify only one value for the desired frequency (p1) or choose a specific governor (p3).");
    } else if (third != null) {
      throw refusal("gov on cpu-frec (" + third + ") illegal without max");
    }
    return spelled(GOVERNORS, first)
        .map(governor -> new CpuFrequency("", "", governor))
        .orElseGet(() -> new CpuFrequency("", frequency(first), "UserSpace"));
  }

  private static CpuFrequency range(String min, String max, String governor) {
    if (number(frequency(min)).orElseThrow() > number(frequency(max)).orElseThrow()) {
      throw refusal("min cpu-frec (" + min + ") must be < max cpu-freq (" + max + ")");
    }
    return new CpuFrequency(
        frequency(min),
        frequency(max),
        spelled(GOVERNORS, governor)
            .orElseThrow(() -> refusal("illegal governor: " + governor + " on --cpu-freq")));
  }

  private static String frequency(String word) {
    return word.matches("[1-9]\\d{0,8}")
        ? word
        : spelled(LEVELS, word).orElseThrow(() -> unknown(word));
  }

  private static Optional<String> spelled(Map<String, Long> names, String word) {
    return names.keySet().stream().filter(name -> Ascii.equalsIgnoreCase(name, word)).findFirst();
  }

  private static CommandFailure unknown(String word) {
    return refusal("unrecognized --cpu-freq argument \"" + word + "\"");
  }

  private static CommandFailure refusal(String complaint) {
    return CommandFailure.error(BAD_VALUE_STATUS, complaint + "\nInvalid --cpu-freq argument");
  }

  /** One of the three parts, as the JSON has it. */
  public static OptionalLong number(String part) {
    Long code = LEVELS.containsKey(part) ? LEVELS.get(part) : GOVERNORS.get(part);
    return part.isEmpty()
        ? OptionalLong.empty()
        : OptionalLong.of(code != null ? code : Long.parseLong(part));
  }

  /** As {@code SLURM_CPU_FREQ_REQ} has it, which {@link #parse} reads again. */
  public String text() {
    if (!min.isEmpty()) {
      return min + "-" + max + ":" + governor;
    }
    return max.isEmpty() ? governor : max;
  }

  /** As scontrol shows it; empty if nothing was asked for. */
  public Optional<String> line() {
    return governor.isEmpty()
        ? Optional.empty()
        : Optional.of(
            (min.isEmpty() ? "" : "CPU_min_freq=" + min + " ")
                + (max.isEmpty() ? "" : "CPU_max_freq=" + max + " ")
                + "Governor="
                + governor);
  }
}
