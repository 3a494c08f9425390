package ctldsim.protocol.accounting;

/**
 * An account's own record. Its place in the tree and its limits are its {@link Association}.
 *
 * @param usersAreCoords whether each of its users is a coordinator of it
 */
public record Account(
    String name, String description, String organization, boolean usersAreCoords) {
  /** An account with nothing set. Below the top level, its organization is its parent. */
  public static Account under(String parent, String name) {
    boolean atTop = parent.equals(Association.Key.ROOT.account());
    return new Account(name, name, atTop ? name : parent, /* usersAreCoords= */ false);
  }
}
