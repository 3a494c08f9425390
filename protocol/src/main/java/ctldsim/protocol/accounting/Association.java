package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableSet;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/**
 * An account's place in the tree, or a user's in an account, with what is set on it itself.
 *
 * @param parent the account above it, which for a user is its own account; empty for root
 * @param shares a number, or {@link #SHARES_OF_PARENT}
 * @param qos the QOS that it may use; or changes to its parent's, as {@code +name} and {@code
 *     -name}
 */
@RecordBuilder
public record Association(
    Association.Key key,
    String parent,
    long shares,
    OptionalLong priority,
    Limits limits,
    ImmutableSet<String> qos,
    @Nullable String defaultQos,
    String comment) {

  /** {@code Fairshare=parent}. */
  public static final long SHARES_OF_PARENT = -1;

  /** What names an association. The user and the partition are empty where it has none. */
  public record Key(String account, String user, String partition) {
    public static final Key ROOT = ofAccount("root");

    public static Key ofAccount(String account) {
      return new Key(account, "", "");
    }

    public static Key ofUser(String user, String account) {
      return new Key(account, user, "");
    }

    // A record's own two methods are linked at their first call, which slows every start.
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Key key
          && account.equals(key.account)
          && user.equals(key.user)
          && partition.equals(key.partition);
    }

    @Override
    public int hashCode() {
      return 31 * (31 * account.hashCode() + user.hashCode()) + partition.hashCode();
    }

    public boolean isUser() {
      return !user.isEmpty();
    }

    /** Such as "user ann in account bio". */
    public String describe() {
      return (isUser() ? "user " + user + " in " : "")
          + "account "
          + account
          + (partition.isEmpty() ? "" : " for partition " + partition);
    }
  }

  /** An account under {@code parent}, with one share and nothing set. */
  public static Association ofAccount(String account, String parent) {
    return plain(Key.ofAccount(account), parent);
  }

  /** A user's association, with one share and nothing set. */
  public static Association ofUser(Key key) {
    return plain(key, key.account());
  }

  private static Association plain(Key key, String parent) {
    return new Association(
        key, parent, 1, OptionalLong.empty(), Limits.NONE, ImmutableSet.of(), null, "");
  }

  public AssociationBuilder toBuilder() {
    return AssociationBuilder.builder(this);
  }

  public Association withDefaultQos(@Nullable String name) {
    return toBuilder().defaultQos(name).build();
  }

  /** Its shares as the database stores them, with the largest int for {@code parent}. */
  public long rawShares() {
    return shares == SHARES_OF_PARENT ? Integer.MAX_VALUE : shares;
  }

  /** Its shares as commands print them. */
  public String sharesText() {
    return shares == SHARES_OF_PARENT ? "parent" : Long.toString(shares);
  }

  /** This association, with what it does not set itself taken from {@code above}. */
  public Association inheriting(Association above) {
    return toBuilder()
        .priority(priority.isPresent() ? priority : above.priority)
        .limits(limits.inheriting(above.limits))
        .qos(qosGiven(above.qos))
        .defaultQos(defaultQos != null ? defaultQos : above.defaultQos)
        .build();
  }

  /** Whether it lists its QOS outright, and so takes none from its parent. */
  public boolean listsQos() {
    return qos.stream().anyMatch(name -> !name.startsWith("+") && !name.startsWith("-"));
  }

  private ImmutableSet<String> qosGiven(Set<String> inherited) {
    if (listsQos()) {
      return qos;
    }
    Set<String> allowed = new TreeSet<>(inherited);
    for (String change : qos) {
      if (change.startsWith("+")) {
        allowed.add(change.substring(1));
      } else {
        allowed.remove(change.substring(1));
      }
    }
    return ImmutableSet.copyOf(allowed);
  }
}
