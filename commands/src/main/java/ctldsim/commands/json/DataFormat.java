package ctldsim.commands.json;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.commands.getopt.OptionTable;
import java.util.function.BiConsumer;

/**
 * What {@code --json} or {@code --yaml} asked for.
 *
 * @param parser the option's argument, which names a version of the layout; empty for the latest
 */
public record DataFormat(Syntax syntax, String parser) {
  /** Each is named as its option is, and as its variable is after {@code SLURM_}. */
  public enum Syntax {
    JSON,
    YAML
  }

  /** Adds both options to a command's table. The one that is given last counts. */
  @CanIgnoreReturnValue
  public static <S> OptionTable<S> addOptions(
      OptionTable<S> table, BiConsumer<S, DataFormat> setter) {
    return table
        .value(
            "json[=PARSER]",
            "Print everything as JSON, in the layout v0.0.45",
            (settings, parser) -> setter.accept(settings, new DataFormat(Syntax.JSON, parser)))
        .value(
            "yaml[=PARSER]",
            "The same as YAML",
            (settings, parser) -> setter.accept(settings, new DataFormat(Syntax.YAML, parser)));
  }
}
