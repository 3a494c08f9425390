package ctldsim.controller.slurmdbd;

import com.google.common.base.Ascii;
import ctldsim.common.process.User;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** How the lists of a query match. An empty list allows everything. */
public final class QueryLists {
  private QueryLists() {}

  /** Whether {@code names} has {@code name} in any case, as the database compares texts. */
  public static boolean allow(List<String> names, @Nullable String name) {
    return names.isEmpty()
        || (name != null && names.stream().anyMatch(each -> Ascii.equalsIgnoreCase(each, name)));
  }

  /** Whether {@code users} has the name or the number of {@code user}. */
  static boolean allowUser(List<String> users, User user) {
    return users.isEmpty()
        || users.contains(user.name())
        || users.contains(Integer.toString(user.uid()));
  }
}
