package ctldsim.commands.report;

import static java.util.stream.Collectors.joining;

import ctldsim.common.format.Amounts;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.TresNames;
import java.util.Comparator;

/** How sacctmgr and sshare print a limit. */
public final class LimitText {
  private LimitText() {}

  /** Such as {@code 3}, {@code 01:00:00} or {@code cpu=4,mem=4G}; empty if it is not set. */
  public static String of(Limits limits, Limit limit) {
    return limits.of(limit).stream()
        .sorted(Comparator.comparing(Limits.Value::tres))
        .map(value -> (limit.isPerTres() ? value.tres() + "=" : "") + amount(value))
        .collect(joining(","));
  }

  public static String amount(Limits.Value value) {
    return value.limit().isDuration()
        ? SlurmTime.padded(value.amount())
        : amount(value.tres(), value.unsigned());
  }

  public static String amount(String tres, long amount) {
    if (!tres.equals(TresNames.MEMORY)) {
      return Long.toUnsignedString(amount);
    }
    return amount < 0 ? Long.toUnsignedString(amount) + "M" : Amounts.memory(amount);
  }
}
