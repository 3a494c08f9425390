package ctldsim.controller.priority;

import com.google.common.collect.ImmutableList;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Association;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Ranks the users by walking the accounts depth first, the most used last. All users of an account
 * that has had less than its share thus rank above all users of one that has had more.
 */
final class FairTree {
  private record Rival(Association association, double effectiveUsage, double level) {
    boolean isUser() {
      return association.key().isUser();
    }
  }

  private final ShareTree tree;
  private final Association root;
  private final long users;
  private final Map<Association.Key, AssociationShare> standings = new LinkedHashMap<>();
  private long usersLeft;
  private long rank;

  private FairTree(AccountingDatabase database) {
    this.tree = new ShareTree(database);
    this.root = database.root();
    this.users = database.tree().stream().filter(each -> each.key().isUser()).count();
    this.usersLeft = users;
    this.rank = users;
  }

  static Map<Association.Key, AssociationShare> standingsIn(AccountingDatabase database) {
    FairTree walk = new FairTree(database);
    walk.visit(ImmutableList.of(walk.root), false);
    return walk.standings;
  }

  /**
   * Ranks everything below {@code accounts}, which are tied and so pool their children.
   *
   * @param tiedWithLastUser whether the first of those children shares the last rank given
   */
  private void visit(List<Association> accounts, boolean tiedWithLastUser) {
    List<Rival> rivals = new ArrayList<>();
    accounts.forEach(account -> rivals.addAll(rivalsIn(account)));
    rivals.sort(Comparator.comparingDouble(Rival::level).thenComparing(Rival::isUser).reversed());
    int place = 0;
    while (place < rivals.size()) {
      Rival first = rivals.get(place);
      boolean tied = place == 0 ? tiedWithLastUser : rivals.get(place - 1).level() == first.level();
      if (first.isUser()) {
        rank = tied ? rank : usersLeft;
        usersLeft--;
        record(rivals.get(place++), (double) rank / users);
      } else {
        List<Association> pool = new ArrayList<>();
        for (; place < rivals.size() && rivals.get(place).level() == first.level(); place++) {
          record(rivals.get(place), 0);
          pool.add(rivals.get(place).association());
        }
        visit(pool, tied);
      }
    }
  }

  private List<Rival> rivalsIn(Association account) {
    double allShares = (double) tree.sharesIn(account);
    List<Rival> rivals = new ArrayList<>();
    for (Association rival : tree.rivalsIn(account)) {
      double usage = ShareTree.ratio(tree.usage(rival), tree.usage(account));
      double level;
      if (ShareTree.followsParent(rival)) {
        level = Double.POSITIVE_INFINITY;
      } else {
        level = rival.shares() == 0 ? 0 : rival.shares() / allShares / usage;
      }
      rivals.add(new Rival(rival, usage, level));
    }
    return rivals;
  }

  private void record(Rival rival, double factor) {
    double ofCluster = ShareTree.ratio(tree.usage(rival.association()), tree.usage(root));
    standings.put(
        rival.association().key(),
        new AssociationShare(ofCluster, rival.effectiveUsage(), rival.level(), factor));
  }
}
