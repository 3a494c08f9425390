package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ImmutableList;
import ctldsim.common.effort.Chore;
import ctldsim.common.effort.Effort;
import ctldsim.controller.priority.SettledTree.Branch;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Ranks the users by walking the accounts depth first, the most used last. All users of an account
 * that has had less than its share thus rank above all users of one that has had more. An account's
 * children are ranked only when one of them is asked for.
 */
final class FairTree implements ShareFormula {
  private static final long NOT_TIED = 0;

  private record Rival(Branch branch, double level) {}

  /**
   * Where some rivals stand that are tied. The users among them share a rank, and the accounts pool
   * their children.
   *
   * @param usersBelow how many users rank in that pool or lower
   * @param tiedRank the rank that the first of the pool shares with the user before it
   */
  private record Place(List<Rival> tied, double level, long rank, long usersBelow, long tiedRank) {}

  private final Branch root;
  private final Effort effort;

  /** By {@link Branch#row}. */
  private final @Nullable Place[] places;

  FairTree(SettledTree tree, Effort effort) {
    this.root = tree.root;
    this.effort = effort;
    this.places = new Place[tree.size()];
    places[root.row] = new Place(ImmutableList.of(new Rival(root, 0)), 0, 0, root.users, NOT_TIED);
  }

  @Override
  public AssociationShare standingOf(Branch branch) {
    return new AssociationShare(
        ShareTree.ratio(branch.billed(), root.billed()),
        ShareTree.ratio(branch.billed(), requireNonNull(branch.above).billed()),
        placeOf(branch).level(),
        factorOf(branch));
  }

  @Override
  public double factorOf(Branch branch) {
    return branch.isUser() ? (double) placeOf(branch).rank() / root.users : 0;
  }

  private Place placeOf(Branch branch) {
    if (places[branch.row] == null) {
      rankPoolOf(placeOf(requireNonNull(branch.above)));
    }
    return requireNonNull(places[branch.row]);
  }

  private void rankPoolOf(Place above) {
    List<Rival> rivals = poolOf(above);
    effort.spend(Chore.SHARE, rivals.size());
    long usersLeft = above.usersBelow();
    int first = 0;
    while (first < rivals.size()) {
      double level = rivals.get(first).level();
      int end = first;
      long tiedUsers = 0;
      for (; end < rivals.size() && rivals.get(end).level() == level; end++) {
        tiedUsers += rivals.get(end).branch().isUser() ? 1 : 0;
      }
      boolean continuesTie = first == 0 && above.tiedRank() != NOT_TIED;
      long rank = continuesTie ? above.tiedRank() : usersLeft;
      long tiedRank = continuesTie || tiedUsers > 0 ? rank : NOT_TIED;
      List<Rival> tied = rivals.subList(first, end);
      Place place = new Place(tied, level, rank, usersLeft - tiedUsers, tiedRank);
      for (; first < end; first++) {
        Branch branch = rivals.get(first).branch();
        places[branch.row] = place;
        usersLeft -= branch.users;
      }
    }
  }

  /** The highest level first. A lone account keeps that order, which is quick to sort again. */
  private static List<Rival> poolOf(Place above) {
    List<Branch> ofFirst = above.tied().get(0).branch().rivals;
    List<Rival> pool = new ArrayList<>(ofFirst.size());
    for (Rival tied : above.tied()) {
      for (Branch rival : tied.branch().rivals) {
        pool.add(new Rival(rival, levelOf(rival, tied.branch())));
      }
    }
    pool.sort((one, other) -> Double.compare(other.level(), one.level()));
    if (pool.size() == ofFirst.size()) {
      for (int place = 0; place < pool.size(); place++) {
        ofFirst.set(place, pool.get(place).branch());
      }
    }
    return pool;
  }

  private static double levelOf(Branch rival, Branch account) {
    if (rival.followsParent()) {
      return Double.POSITIVE_INFINITY;
    }
    return rival.shares() == 0
        ? 0
        : rival.shares()
            / account.sharesOfRivals
            / ShareTree.ratio(rival.billed(), account.billed());
  }
}
