package ctldsim.commands.scontrol;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Splitter;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.getopt.ManualTable;
import ctldsim.commands.getopt.Support;
import ctldsim.common.error.NotModelledException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A table of {@link Keyword}s, each standing for a {@code T}. The first match wins. */
final class Keywords<T> {
  private record Row<T>(Keyword keyword, Support support, String help, @Nullable T meaning) {}

  private final String title;
  private final List<Row<T>> rows = new ArrayList<>();

  /** The {@code title} is the command line so far, such as "scontrol show". */
  Keywords(String title) {
    this.title = title;
  }

  Keywords<T> add(String form, String help, T meaning) {
    rows.add(new Row<>(new Keyword(form), Support.MODELLED, help, meaning));
    return this;
  }

  /** Adds words that are accepted and change nothing. Blanks separate their forms. */
  Keywords<T> noEffect(String forms, T meaning) {
    for (String form : Splitter.on(' ').split(forms)) {
      rows.add(new Row<>(new Keyword(form), Support.NO_EFFECT, "", meaning));
    }
    return this;
  }

  /** Adds words that Slurm has and the simulator does not. Blanks separate their forms. */
  Keywords<T> notModelled(String forms) {
    for (String form : Splitter.on(' ').split(forms)) {
      rows.add(new Row<>(new Keyword(form), Support.NOT_MODELLED, "", null));
    }
    return this;
  }

  /** What {@code word} stands for; empty if Slurm does not know it either. */
  Optional<T> find(String word) {
    for (Row<T> row : rows) {
      if (row.keyword().matches(word)) {
        if (row.meaning() == null) {
          throw new NotModelledException(title + " " + word);
        }
        return Optional.of(row.meaning());
      }
    }
    return Optional.empty();
  }

  static boolean matches(String form, String word) {
    return new Keyword(form).matches(word);
  }

  ManualTable manual() {
    return new ManualTable(
        title,
        rows.stream()
            .map(row -> new ManualTable.Row(row.keyword().names(), row.support(), row.help()))
            .collect(toImmutableList()));
  }
}
