package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.controller.priority.SettledTree.Branch;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Ranks the users by walking the accounts depth first, the most used last. All users of an account
 * that has had less than its share thus rank above all users of one that has had more. An account's
 * children are ranked only when one of them is asked for.
 */
final class FairTree {
  private static final long NOT_TIED = 0;

  /**
   * Accounts that are tied, and so pool their children.
   *
   * @param usersLeft how many users rank here or lower
   * @param tiedRank the rank that the first of those children shares with the user before it
   */
  private record Pool(List<Branch> accounts, long usersLeft, long tiedRank) {}

  /** Where an association stands among its rivals: a user has a rank, and an account a pool. */
  private record Place(double level, long rank, Pool pool) {}

  private record Rival(Branch branch, double level) {}

  private final Branch root;
  private final Map<Branch, Place> places = new HashMap<>();

  FairTree(Branch root) {
    this.root = root;
    places.put(root, new Place(0, 0, new Pool(ImmutableList.of(root), root.users, NOT_TIED)));
  }

  AssociationShare standingOf(Branch branch) {
    Place place = placeOf(branch);
    return new AssociationShare(
        ShareTree.ratio(branch.billed, root.billed),
        ShareTree.ratio(branch.billed, requireNonNull(branch.above).billed),
        place.level(),
        branch.isUser() ? (double) place.rank() / root.users : 0);
  }

  private Place placeOf(Branch branch) {
    if (!places.containsKey(branch)) {
      rank(placeOf(requireNonNull(branch.above)).pool());
    }
    return requireNonNull(places.get(branch));
  }

  private void rank(Pool pool) {
    List<Rival> rivals = rivalsIn(pool);
    long usersLeft = pool.usersLeft();
    int first = 0;
    while (first < rivals.size()) {
      double level = rivals.get(first).level();
      int end = first;
      long tiedUsers = 0;
      List<Branch> accounts = new ArrayList<>(1);
      for (; end < rivals.size() && rivals.get(end).level() == level; end++) {
        if (rivals.get(end).branch().isUser()) {
          tiedUsers++;
        } else {
          accounts.add(rivals.get(end).branch());
        }
      }
      boolean continuesTie = first == 0 && pool.tiedRank() != NOT_TIED;
      long rank = continuesTie ? pool.tiedRank() : usersLeft;
      Place place =
          new Place(
              level,
              rank,
              new Pool(
                  accounts,
                  usersLeft - tiedUsers,
                  continuesTie || tiedUsers > 0 ? rank : NOT_TIED));
      for (; first < end; first++) {
        places.put(rivals.get(first).branch(), place);
        usersLeft -= rivals.get(first).branch().users;
      }
    }
  }

  /** The highest level first. A lone account keeps that order, which is quick to sort again. */
  private static List<Rival> rivalsIn(Pool pool) {
    List<Rival> rivals = new ArrayList<>();
    for (Branch account : pool.accounts()) {
      account.rivals.forEach(rival -> rivals.add(new Rival(rival, levelOf(rival, account))));
    }
    rivals.sort((one, other) -> Double.compare(other.level(), one.level()));
    if (pool.accounts().size() == 1) {
      pool.accounts().get(0).rivals = new ArrayList<>(Lists.transform(rivals, Rival::branch));
    }
    return rivals;
  }

  private static double levelOf(Branch rival, Branch account) {
    if (rival.followsParent()) {
      return Double.POSITIVE_INFINITY;
    }
    return rival.shares() == 0
        ? 0
        : rival.shares() / account.sharesOfRivals / ShareTree.ratio(rival.billed, account.billed);
  }
}
