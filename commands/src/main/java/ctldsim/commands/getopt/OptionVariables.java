package ctldsim.commands.getopt;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.error.NotModelledException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The environment variables that a command reads. One that stands for an option is modelled, of no
 * effect or said aloud as that option is, and the option overrides it.
 */
public final class OptionVariables<S> {
  private static final Splitter BLANKS = Splitter.on(CharMatcher.whitespace()).omitEmptyStrings();
  private static final ImmutableSet<String> OFF = ImmutableSet.of("0", "no", "f", "false");

  private final Map<String, Option<S>> optionOf = new LinkedHashMap<>();
  private final List<ManualTable.Row> others = new ArrayList<>();
  private boolean flagsCanBeOff;

  /**
   * Takes pairs such as {@code SINFO_ALL=all}, with blanks between them. Of two variables for one
   * option, the later wins.
   */
  public OptionVariables(OptionTable<S> options, String pairs) {
    BLANKS
        .withKeyValueSeparator('=')
        .split(pairs)
        .forEach((name, option) -> optionOf.put(name, options.named(option)));
    noEffect("SLURM_CONF", "commands always reach the simulated cluster");
    noEffect("SLURM_DEBUG_FLAGS", NoEffect.DEBUGGING);
  }

  /** Adds the variables of every command that prints records. */
  @CanIgnoreReturnValue
  public OptionVariables<S> ofListings() {
    return readElsewhere("SLURM_JSON SLURM_YAML", "compact or pretty")
        .readElsewhere("SLURM_BITSTR_LEN", "the longest list of an array's indices; 0 for any")
        .readElsewhere("SLURM_TIME_FORMAT", "standard, relative, or a format of strftime");
  }

  /** Lets a value such as 0 or false leave an option with no argument off. */
  @CanIgnoreReturnValue
  public OptionVariables<S> flagsCanBeOff() {
    flagsCanBeOff = true;
    return this;
  }

  /** Lists variables that stand for no option, and that the command reads by itself. */
  @CanIgnoreReturnValue
  public OptionVariables<S> readElsewhere(String names, String help) {
    return addOthers(names, Support.MODELLED, help);
  }

  @CanIgnoreReturnValue
  public OptionVariables<S> noEffect(String names, String reason) {
    return addOthers(names, Support.NO_EFFECT, reason);
  }

  @CanIgnoreReturnValue
  public OptionVariables<S> notModelled(String names) {
    return addOthers(names, Support.NOT_MODELLED, "");
  }

  private OptionVariables<S> addOthers(String names, Support support, String help) {
    BLANKS.split(names).forEach(name -> others.add(new ManualTable.Row(name, support, help)));
    return this;
  }

  /** Applies the options of those variables that are set. */
  public void apply(String program, Map<String, String> environment, S settings) {
    for (ManualTable.Row row : others) {
      if (row.support() == Support.NOT_MODELLED && environment.containsKey(row.name())) {
        throw notModelledWith(program, row.name());
      }
    }
    optionOf.forEach(
        (name, option) -> {
          String value = environment.get(name);
          if (value == null || !isOn(option, value)) {
            return;
          }
          if (option.support() == Support.NOT_MODELLED) {
            throw notModelledWith(program, name);
          }
          option.handler().accept(settings, option.argument() == Option.Argument.NONE ? "" : value);
        });
  }

  private boolean isOn(Option<S> option, String value) {
    return switch (option.argument()) {
      case REQUIRED -> !value.isEmpty();
      case OPTIONAL -> true;
      case NONE -> !(flagsCanBeOff && OFF.contains(Ascii.toLowerCase(value)));
    };
  }

  private static NotModelledException notModelledWith(String program, String variable) {
    return new NotModelledException(program + " with " + variable);
  }

  public ManualTable manual() {
    ImmutableList.Builder<ManualTable.Row> rows = ImmutableList.builder();
    optionOf.forEach(
        (name, option) -> {
          String help =
              option.support() == Support.MODELLED
                  ? "As " + Option.withDashes(option.names().reverse().get(0))
                  : option.help();
          rows.add(new ManualTable.Row(name, option.support(), help));
        });
    return new ManualTable("Environment variables", rows.addAll(others).build());
  }
}
