package ctldsim.commands.sacctmgr;

import ctldsim.commands.show.Words;
import ctldsim.common.format.Amounts;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.LimitChange;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.TresNames;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalLong;
import java.util.Set;

/** Reads a limit's list of TRES, such as {@code cpu=4,gres/gpu+=2,mem=4G}. */
final class TresLimits {
  private TresLimits() {}

  /** The changes in {@code list}, where -1 clears one. Only TRES that are tracked may be named. */
  static List<LimitChange> parse(Term term, Limit limit, String list, Set<String> tracked) {
    List<LimitChange> changes = new ArrayList<>();
    for (String text : Words.of(list)) {
      Term item = Term.of(text);
      if (item.isBare()) {
        throw term.refused("slurmdb_format_tres_str: no value found");
      }
      String tres = TresNames.canonical(item.key());
      if (!tracked.contains(tres)) {
        throw term.refused("slurmdb_format_tres_str: no TRES known by type " + item.key());
      }
      long amount =
          amount(tres, item.value())
              .orElseThrow(() -> term.refused("Invalid unit type in " + text));
      changes.add(new LimitChange(limit, tres, operator(item), amount));
    }
    return changes;
  }

  private static OptionalLong amount(String tres, String text) {
    if (text.matches("-\\d+")) {
      return OptionalLong.of(Limits.CLEARED);
    }
    if (text.matches("\\d+")) {
      // A number beyond 64 bits counts as the largest, and so clears the limit.
      BigInteger number = new BigInteger(text);
      return OptionalLong.of(number.bitLength() > Long.SIZE ? Limits.CLEARED : number.longValue());
    }
    return tres.equals(TresNames.MEMORY) ? Amounts.parseMemory(text) : Amounts.parseCount(text);
  }

  private static LimitChange.Operator operator(Term item) {
    return switch (item.sign()) {
      case "+" -> LimitChange.Operator.RAISE;
      case "-" -> LimitChange.Operator.LOWER;
      default -> LimitChange.Operator.SET;
    };
  }
}
