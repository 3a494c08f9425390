package ctldsim.commands.show;

import ctldsim.common.format.Amounts;
import ctldsim.protocol.Tres;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.function.LongFunction;

/** How totals of trackable resources are printed. */
public final class TresText {
  private TresText() {}

  /** As squeue and scontrol print them: {@code cpu=4,mem=2G,node=2,billing=4}. */
  public static String of(Tres tres) {
    return join(tres.byName(), Amounts::memory);
  }

  /** A step shows its memory even when it has none. */
  public static String ofStep(Tres tres) {
    String text = of(tres);
    return tres.memory() > 0 ? text : text.replaceFirst(",", ",mem=0,");
  }

  /** As sacct prints them: in alphabetical order, with MiB shown by {@code memory}. */
  public static String sorted(Tres tres, LongFunction<String> memory) {
    return join(new TreeMap<>(tres.byName()), memory);
  }

  private static String join(Map<String, Long> amounts, LongFunction<String> memory) {
    StringJoiner text = new StringJoiner(",");
    amounts.forEach(
        (name, amount) ->
            text.add(name + "=" + (name.equals("mem") ? memory.apply(amount) : amount.toString())));
    return text.toString();
  }
}
