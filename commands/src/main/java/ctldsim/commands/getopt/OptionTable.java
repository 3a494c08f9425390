package ctldsim.commands.getopt;

import static com.google.common.base.Preconditions.checkArgument;
import static com.google.common.collect.ImmutableList.toImmutableList;
import static java.util.Objects.requireNonNull;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.Maps;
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

  /**
   * Adds options that are accepted and change nothing. Blanks separate their forms.
   *
   * @param reason why they cannot matter to a simulation, as a phrase for the manual
   */
  @CanIgnoreReturnValue
  public OptionTable<S> noEffect(String forms, String reason) {
    return noEffect(forms, reason, (settings, argument) -> {});
  }

  /** Adds options that change nothing, though {@code check} may refuse their argument. */
  @CanIgnoreReturnValue
  public OptionTable<S> noEffect(String forms, String reason, BiConsumer<S, String> check) {
    addAll(forms, Support.NO_EFFECT, reason, check);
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
    addAll(forms, Support.NOT_MODELLED, "", (settings, argument) -> {});
    return this;
  }

  private void addAll(String forms, Support support, String help, BiConsumer<S, String> handler) {
    for (String form : Splitter.on(CharMatcher.whitespace()).omitEmptyStrings().split(forms)) {
      add(Option.of(form, support, help, handler));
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

  /** The words that {@link #parseLeading} would return, with no option applied. */
  public ImmutableList<String> skipLeading(String program, List<String> words) {
    return new Getopt<>(Maps.transformValues(byName, Option::inert), program, words, this)
        .parse(/* stopsAtOperand= */ true);
  }

  /** The option of exactly this {@code name}, which must be in the table. */
  Option<S> named(String name) {
    return requireNonNull(byName.get(name), name);
  }

  public ManualTable manual() {
    return new ManualTable("Options", options.stream().map(Option::row).collect(toImmutableList()));
  }
}
