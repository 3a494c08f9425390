package ctldsim.commands.sacctmgr;

import static java.util.stream.Collectors.joining;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.show.Words;
import ctldsim.common.error.SourceLocation;
import ctldsim.protocol.accounting.NameListEdit;
import ctldsim.protocol.accounting.TresNames;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Turns settings as Slurm prints them into settings as sacctmgr reads them. From a list it takes
 * what the simulated cluster lacks, with a warning, so that the rest is used.
 */
final class SiteSettings {
  private static final Pattern FRACTION = Pattern.compile("(\\d{1,12}\\.\\d+)([KMGTP])");
  private static final String RELATIVE = "Relative";

  private final KnownNames known;
  private final SiteWarnings warnings;

  SiteSettings(KnownNames known, SiteWarnings warnings) {
    this.known = known;
    this.warnings = warnings;
  }

  static boolean namesQos(Term term) {
    return term.is("QOS|QosLevel|DefaultQOS|Preempt");
  }

  FlatFileLine usable(FlatFileLine line) {
    boolean relative =
        line.terms().stream()
            .anyMatch(term -> term.is("Flags") && Words.contain(term.value(), RELATIVE));
    if (relative) {
      warnings.add(
          line.place(),
          "the QOS flag Relative is not modelled, so the TRES limits of "
              + line.name()
              + " are left out");
    }
    List<Term> usable = new ArrayList<>();
    for (Term term : line.terms()) {
      if (Ascii.toUpperCase(term.key()).contains("TRES")) {
        if (!relative) {
          usable.addAll(withItems(term, item -> usableTres(item, line.place())));
        }
      } else if (namesQos(term)) {
        usable.addAll(withItems(term, item -> usableQos(item, line.place())));
      } else if (line.title() == FlatFileLine.Title.QOS) {
        usable.addAll(ofQos(term));
      } else {
        usable.add(term);
      }
    }
    return line.withTerms(usable);
  }

  /** Each flag is set by itself, so that an unknown one leaves the others in place. */
  private static List<Term> ofQos(Term term) {
    if (term.is("Flags")) {
      return Words.of(term.value()).stream()
          .filter(flag -> !Words.contain("Relative,RelativeSet,PartitionQOS", flag))
          .map(flag -> Term.of("Flags+=" + flag))
          .toList();
    }
    // A dump has this time in seconds, and a bare number would be read as minutes.
    boolean inSeconds = term.is("PreemptExemptTime") && term.value().matches("\\d+");
    return ImmutableList.of(inSeconds ? term.withValue("0:" + term.value()) : term);
  }

  private static List<Term> withItems(Term term, Function<String, Optional<String>> usable) {
    String kept =
        Words.of(term.value()).stream().map(usable).flatMap(Optional::stream).collect(joining(","));
    return kept.isEmpty() ? ImmutableList.of() : ImmutableList.of(term.withValue(kept));
  }

  private Optional<String> usableQos(String item, SourceLocation place) {
    String name = Ascii.toLowerCase(NameListEdit.of(item).names().get(0));
    if (known.qos().contains(name)) {
      return Optional.of(item);
    }
    warnings.add(place, "QOS " + name + " is named but not defined, and is left out");
    return Optional.empty();
  }

  private Optional<String> usableTres(String text, SourceLocation place) {
    Term item = Term.of(text);
    String tres = TresNames.canonical(item.key());
    if (!item.isBare() && !known.tres().contains(tres)) {
      warnings.add(
          place,
          "limits on "
              + tres
              + " are left out, since AccountingStorageTRES in slurm.conf lacks it");
      return Optional.empty();
    }
    Matcher scaled = FRACTION.matcher(item.value());
    if (!scaled.matches()) {
      return Optional.of(text);
    }
    int power = "KMGTP".indexOf(scaled.group(2)) + (tres.equals(TresNames.MEMORY) ? -1 : 1);
    return Optional.of(
        tres + "=" + Math.round(Double.parseDouble(scaled.group(1)) * Math.pow(1024, power)));
  }
}
