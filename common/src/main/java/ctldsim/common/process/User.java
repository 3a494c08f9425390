package ctldsim.common.process;

import com.google.common.collect.ImmutableSet;
import java.util.Collection;
import java.util.Collections;
import org.jspecify.annotations.Nullable;

/**
 * A user, whose own group has the same name and number.
 *
 * @param groups the other Unix groups that the user is in
 */
public record User(String name, int uid, ImmutableSet<String> groups) {
  public static final User ROOT = new User("root", 0);

  public User(String name, int uid) {
    this(name, uid, ImmutableSet.of());
  }

  public boolean isRoot() {
    return uid == 0;
  }

  public boolean isInAnyOf(Collection<String> wanted) {
    return wanted.contains(name) || !Collections.disjoint(groups, wanted);
  }

  /** A user who has joined a group is still the same user. */
  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof User user && uid == user.uid && name.equals(user.name);
  }

  @Override
  public int hashCode() {
    return uid;
  }
}
