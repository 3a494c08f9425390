package ctldsim.commands.report;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** Grows the immutable lists of a request while its command line is read. */
public final class Items {
  private Items() {}

  public static <T> ImmutableList<T> append(List<T> earlier, List<T> more) {
    return ImmutableList.<T>builder().addAll(earlier).addAll(more).build();
  }
}
