package ctldsim.commands.show;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import ctldsim.common.process.User;
import org.jspecify.annotations.Nullable;

/** Reads the lists that the filters of squeue, sinfo and sacct take. */
public final class Words {
  private Words() {}

  /** The items between commas. */
  public static ImmutableList<String> of(String list) {
    return ImmutableList.copyOf(Splitter.on(',').omitEmptyStrings().split(list));
  }

  /** Whether {@code word} is in a comma-separated {@code list}, in any case. */
  public static boolean contain(String list, @Nullable String word) {
    return word != null && of(list).stream().anyMatch(item -> Ascii.equalsIgnoreCase(item, word));
  }

  /** Whether a comma-separated {@code list} has the name or the number of {@code user}. */
  public static boolean name(String list, User user) {
    return of(list).contains(user.name()) || of(list).contains(Integer.toString(user.uid()));
  }
}
