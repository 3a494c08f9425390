package ctldsim.commands.sacctmgr;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import ctldsim.commands.report.Items;
import java.util.List;

/** The words after a verb and an entity: those that choose, and those after {@code set}. */
record RequestWords(ImmutableList<Term> where, ImmutableList<Term> set) {

  static RequestWords of(List<String> words) {
    ImmutableList.Builder<Term> where = ImmutableList.builder();
    ImmutableList.Builder<Term> set = ImmutableList.builder();
    boolean setting = false;
    for (String word : words) {
      if (Ascii.equalsIgnoreCase(word, "set") || Ascii.equalsIgnoreCase(word, "where")) {
        setting = Ascii.equalsIgnoreCase(word, "set");
      } else {
        Term term = Term.of(word);
        term.requireValidOperator();
        (setting ? set : where).add(term);
      }
    }
    return new RequestWords(where.build(), set.build());
  }

  /** All its terms, as {@code add} reads them. */
  ImmutableList<Term> terms() {
    return Items.append(where, set);
  }
}
