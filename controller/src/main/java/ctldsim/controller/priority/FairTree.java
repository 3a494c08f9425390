package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.toCollection;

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

  /**
   * Where some rivals stand that are tied. The users among them share a rank, and the accounts pool
   * their children.
   */
  private static final class Tie {
    final List<Branch> members;
    final long rank;

    /** How many users rank in the pool or lower. */
    final long usersBelow;

    /** The rank that the first of the pool shares with the user before it. */
    final long tiedRank;

    /** The highest level first. */
    @Nullable List<Branch> pool;

    Tie(List<Branch> members, long rank, long usersBelow, long tiedRank) {
      this.members = members;
      this.rank = rank;
      this.usersBelow = usersBelow;
      this.tiedRank = tiedRank;
    }
  }

  private final Branch root;
  private final Effort effort;

  /** By {@link Branch#row}. */
  private final @Nullable Tie[] ties;

  FairTree(SettledTree tree, Effort effort) {
    this.root = tree.root();
    this.effort = effort;
    this.ties = new Tie[tree.size()];
    ties[root.row] = new Tie(List.of(root), 0, root.users, NOT_TIED);
  }

  @Override
  public AssociationShare standingOf(Branch branch) {
    return new AssociationShare(
        ShareTree.ratio(branch.billed(), root.billed()),
        ShareTree.ratio(branch.billed(), requireNonNull(branch.above).billed()),
        levelOf(branch, requireNonNull(branch.above)),
        factorOf(branch));
  }

  @Override
  public double factorOf(Branch branch) {
    return branch.isUser ? (double) tieOf(branch).rank / root.users : 0;
  }

  private Tie tieOf(Branch branch) {
    Tie tie = ties[branch.row];
    if (tie == null) {
      tie = findTie(branch, tieOf(requireNonNull(branch.above)));
      for (Branch member : tie.members) {
        ties[member.row] = tie;
      }
    }
    return tie;
  }

  private Tie findTie(Branch branch, Tie above) {
    if (above.pool == null) {
      above.pool = rankedChildrenOf(above.members);
    }
    List<Branch> pool = above.pool;
    int first = branch.place;
    while (first > 0 && pool.get(first - 1).level == branch.level) {
      first--;
    }
    int end = first;
    long tiedUsers = 0;
    for (; end < pool.size() && pool.get(end).level == branch.level; end++) {
      tiedUsers += pool.get(end).isUser ? 1 : 0;
    }
    long usersLeft = above.usersBelow - pool.get(first).usersAhead;
    boolean continuesTie = first == 0 && above.tiedRank != NOT_TIED;
    long rank = continuesTie ? above.tiedRank : usersLeft;
    return new Tie(
        pool.subList(first, end),
        rank,
        usersLeft - tiedUsers,
        continuesTie || tiedUsers > 0 ? rank : NOT_TIED);
  }

  /** A lone account's own list is sorted, which is then quick to sort again in the next period. */
  private List<Branch> rankedChildrenOf(List<Branch> tied) {
    List<Branch> pool =
        tied.size() == 1
            ? tied.get(0).rivals
            : tied.stream()
                .flatMap(each -> each.rivals.stream())
                .collect(toCollection(ArrayList::new));
    effort.spend(Chore.SHARE, pool.size());
    for (Branch rival : pool) {
      rival.level = levelOf(rival, requireNonNull(rival.above));
    }
    pool.sort((one, other) -> Double.compare(other.level, one.level));
    long users = 0;
    for (int place = 0; place < pool.size(); place++) {
      Branch rival = pool.get(place);
      rival.place = place;
      rival.usersAhead = users;
      users += rival.users;
    }
    return pool;
  }

  private static double levelOf(Branch rival, Branch account) {
    if (rival.followsParent()) {
      return Double.POSITIVE_INFINITY;
    }
    return rival.shares == 0
        ? 0
        : rival.shares / account.sharesOfRivals / ShareTree.ratio(rival.billed(), account.billed());
  }
}
