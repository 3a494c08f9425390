package ctldsim.commands.getopt;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.NotModelledException;
import java.util.Map;

/** The environment variables that stand for a command's options, which the options override. */
public final class OptionVariables {
  private static final ImmutableList<String> NOT_MODELLED =
      ImmutableList.of("SLURM_BITSTR_LEN", "SLURM_CLUSTERS", "SLURM_TIME_FORMAT");

  private final Map<String, String> optionOf;

  /** Takes pairs such as {@code SINFO_ALL=all}, with blanks between them. */
  public OptionVariables(String pairs) {
    optionOf = Splitter.on(' ').withKeyValueSeparator('=').split(pairs);
  }

  /** Applies the options of those variables that are set. */
  public <S> void apply(
      String program, Map<String, String> environment, OptionTable<S> options, S settings) {
    for (String name : NOT_MODELLED) {
      if (environment.containsKey(name)) {
        throw new NotModelledException(program + " with " + name);
      }
    }
    optionOf.forEach(
        (name, option) -> {
          String value = environment.get(name);
          if (value != null) {
            options.apply(program, option, value, settings);
          }
        });
  }

  public ManualTable manual() {
    ImmutableList.Builder<ManualTable.Row> rows = ImmutableList.builder();
    optionOf.forEach(
        (name, option) -> rows.add(new ManualTable.Row(name, Support.MODELLED, "As --" + option)));
    NOT_MODELLED.forEach(name -> rows.add(new ManualTable.Row(name, Support.NOT_MODELLED, "")));
    return new ManualTable("Environment variables", rows.build());
  }
}
