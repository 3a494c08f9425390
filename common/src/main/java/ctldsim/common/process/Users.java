package ctldsim.common.process;

import com.google.common.collect.ImmutableSet;
import com.google.common.collect.LinkedHashMultimap;
import com.google.common.collect.SetMultimap;
import java.util.LinkedHashMap;
import java.util.Map;

/** The users of one simulation. Any name exists, and gets its uid when it is first seen. */
public final class Users {
  private static final int NUMBERED_BASE = 61_000;
  private static final int NUMBERED_USERS = 8;

  private final Map<String, User> byName = new LinkedHashMap<>();

  private final SetMultimap<String, String> groupsOf = LinkedHashMultimap.create();

  public Users() {
    byName.put(User.ROOT.name(), User.ROOT);
    for (int number = 1; number <= NUMBERED_USERS; number++) {
      byName.put("user" + number, new User("user" + number, NUMBERED_BASE + number));
    }
  }

  public User named(String name) {
    User known = byName.get(name);
    return known != null ? known : named(name, NUMBERED_BASE + byName.size());
  }

  /** Gives a real user the uid that the host has for them. */
  public void add(User user) {
    byName.put(user.name(), withGroups(user.name(), user.uid()));
  }

  /** The same, where a user who is new gets the uid that a real site has for them. */
  public User named(String name, int uid) {
    return byName.computeIfAbsent(name, unused -> withGroups(name, uid));
  }

  /** The user whom a command line means by a name or a uid. */
  public User namedOrNumbered(String word) {
    return byName.values().stream()
        .filter(user -> Integer.toString(user.uid()).equals(word))
        .findFirst()
        .orElseGet(() -> named(word));
  }

  /** Puts a user into a Unix group. A job that the user has already submitted does not notice. */
  public void join(String name, String group) {
    groupsOf.put(name, group);
    byName.computeIfPresent(name, (unused, known) -> withGroups(name, known.uid()));
  }

  private User withGroups(String name, int uid) {
    return new User(name, uid, ImmutableSet.copyOf(groupsOf.get(name)));
  }
}
