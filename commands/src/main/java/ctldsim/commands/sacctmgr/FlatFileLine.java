package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.SourceLocation;
import java.util.List;
import java.util.Optional;

/** One line of a dump, such as {@code User - 'ann':Fairshare=2}. */
record FlatFileLine(
    FlatFileLine.Title title, String name, ImmutableList<Term> terms, SourceLocation place) {
  /** The word with which a line begins. */
  enum Title {
    QOS,
    CLUSTER,
    PARENT,
    ACCOUNT,
    USER
  }

  FlatFileLine withLowerCaseName() {
    return new FlatFileLine(title, Ascii.toLowerCase(name), terms, place);
  }

  FlatFileLine withTerms(List<Term> others) {
    return new FlatFileLine(title, name, ImmutableList.copyOf(others), place);
  }

  /** The setting whose key is the {@link Keyword} of that form. */
  Optional<Term> find(String form) {
    return terms.stream().filter(term -> term.is(form)).findFirst();
  }
}
