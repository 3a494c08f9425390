package ctldsim.commands.getopt;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;

/**
 * A command's options, whose handlers fill in settings of type {@code S}.
 *
 * <p>An option is given by its form: its letter and long names between bars, then its argument.
 * {@code H|hold} takes none, {@code p|partition=NAMES} needs one, and {@code exclusive[=WHOM]} may
 * have one. The argument's name may be left out, as in {@code switches=} and {@code nice[=]}.
 */
public final class OptionTable<S> {
  private final List<Option<S>> options = new ArrayList<>();
  private final NavigableMap<String, Option<S>> byName = new TreeMap<>();

  /** Adds a modelled option with no argument. */
  @CanIgnoreReturnValue
  public OptionTable<S> flag(String form, String help, Consumer<S> handler) {
    return value(form, help, (settings, unused) -> handler.accept(settings));
  }

  /** Adds a modelled option with an argument, which is empty if it is optional and left out. */
  @CanIgnoreReturnValue
  public OptionTable<S> value(String form, String help, BiConsumer<S, String> handler) {
    add(Option.of(form, Support.MODELLED, help, handler));
    return this;
  }

  /** Adds options that are accepted and change nothing. Blanks separate their forms. */
  @CanIgnoreReturnValue
  public OptionTable<S> noEffect(String forms) {
    addAll(forms, Support.NO_EFFECT);
    return this;
  }

  /** A copy of this table that also accepts these forms, but those that it has already. */
  public OptionTable<S> alsoAccepting(Collection<String> forms) {
    OptionTable<S> wider = new OptionTable<>();
    options.forEach(wider::add);
    for (String form : forms) {
      Option<S> option = Option.of(form, Support.NO_EFFECT, "", (settings, argument) -> {});
      if (!wider.byName.containsKey(option.names().get(0))) {
        wider.add(option);
      }
    }
    return wider;
  }

  /** Adds options that Slurm has and the simulator does not. Blanks separate their forms. */
  @CanIgnoreReturnValue
  public OptionTable<S> notModelled(String forms) {
    addAll(forms, Support.NOT_MODELLED);
    return this;
  }

  private void addAll(String forms, Support support) {
    for (String form : Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(forms)) {
      add(Option.of(form, support, "", (settings, argument) -> {}));
    }
  }

  private void add(Option<S> option) {
    options.add(option);
    for (String name : option.names()) {
      checkArgument(byName.put(name, option) == null, "option %s is in the table twice", name);
    }
  }

  /**
   * Applies the options among {@code words}, wherever they stand, and returns the other words.
   *
   * @throws UsageException for an unknown or ambiguous option, or a missing or surplus argument
   */
  public ImmutableList<String> parse(String program, List<String> words, S settings) {
    return new Getopt<>(byName, program, words, settings).parse(/* stopsAtOperand= */ false);
  }

  /** Like {@link #parse}, but the first word that is no option ends the options, as in sbatch. */
  public ImmutableList<String> parseLeading(String program, List<String> words, S settings) {
    return new Getopt<>(byName, program, words, settings).parse(/* stopsAtOperand= */ true);
  }

  /** Applies the option of exactly this {@code name}, as an environment variable does. */
  public void apply(String program, String name, String argument, S settings) {
    Getopt.apply(requireNonNull(byName.get(name), name), program, name, argument, settings);
  }

  public ManualTable manual() {
    return new ManualTable("Options", options.stream().map(Option::row).collect(toImmutableList()));
  }
}
