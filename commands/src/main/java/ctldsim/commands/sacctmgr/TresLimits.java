package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Splitter;
import ctldsim.commands.show.Words;
import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.TresNames;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;

/** Reads and prints a limit's list of TRES, such as {@code cpu=4,gres/gpu=2,mem=4G}. */
public final class TresLimits {
  private TresLimits() {}

  /** The list of one limit, by name. */
  public static String text(Limits limits, Limit limit) {
    return limits.of(limit).stream()
        .sorted(Comparator.comparing(Limits.Value::tres))
        .map(value -> value.tres() + "=" + amount(value))
        .collect(joining(","));
  }

  static String amount(Limits.Value value) {
    if (value.limit().isDuration()) {
      return SlurmTime.padded(value.amount());
    }
    return value.tres().equals(TresNames.MEMORY)
        ? Amounts.memory(value.amount())
        : Long.toString(value.amount());
  }

  /** The amounts in {@code list}, where -1 clears one. Only TRES that are tracked may be named. */
  static Map<String, Long> parse(Term term, String list, List<String> tracked) {
    Map<String, Long> amounts = new LinkedHashMap<>();
    for (String item : Words.of(list)) {
      List<String> parts = Splitter.on('=').limit(2).splitToList(item);
      String tres = TresNames.canonical(parts.get(0));
      if (parts.size() < 2) {
        throw term.refused("slurmdb_format_tres_str: no value found");
      }
      if (!tracked.contains(tres)) {
        throw term.refused("slurmdb_format_tres_str: no TRES known by type " + parts.get(0));
      }
      String text = parts.get(1);
      OptionalLong amount =
          tres.equals(TresNames.MEMORY) ? Amounts.parseMemory(text) : Amounts.parseCount(text);
      amounts.put(
          tres,
          text.equals("-1")
              ? -1
              : amount.orElseThrow(() -> term.refused("Invalid unit type in " + item)));
    }
    return amounts;
  }
}
