package ctldsim.controller.priority;

import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Association;
import java.util.LinkedHashMap;
import java.util.Map;

/** The formula of {@code PriorityFlags=NO_FAIR_TREE}: 2 to the power of minus usage over shares. */
final class ClassicFairShare {
  private final ShareTree tree;
  private final Association root;
  private final long dampening;
  private final Map<Association.Key, AssociationShare> standings = new LinkedHashMap<>();

  private ClassicFairShare(AccountingDatabase database, long dampening) {
    this.tree = new ShareTree(database);
    this.root = database.root();
    this.dampening = dampening;
  }

  static Map<Association.Key, AssociationShare> standingsIn(
      AccountingDatabase database, long dampening) {
    ClassicFairShare walk = new ClassicFairShare(database, dampening);
    walk.visit(walk.root, 1, 1);
    return walk.standings;
  }

  private void visit(Association account, double accountShare, double accountUsage) {
    double allShares = (double) tree.sharesIn(account);
    for (Association rival : tree.rivalsIn(account)) {
      double part =
          ShareTree.followsParent(rival) ? 1 : ShareTree.ratio((double) rival.shares(), allShares);
      double own = ShareTree.ratio(tree.usage(rival), tree.usage(root));
      // Below the top level, an association also bears its part of its siblings' usage.
      double usage = account.equals(root) ? own : own + (accountUsage - own) * part;
      double share = accountShare * part;
      double factor = share == 0 ? 0 : Math.pow(2, -usage / share / dampening);
      standings.put(rival.key(), new AssociationShare(own, usage, 0, factor));
      visit(rival, share, usage);
    }
  }
}
