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
  private final boolean depthOblivious;
  private final Map<Association.Key, AssociationShare> standings = new LinkedHashMap<>();

  private ClassicFairShare(AccountingDatabase database, long dampening, boolean depthOblivious) {
    this.depthOblivious = depthOblivious;
    this.tree = new ShareTree(database);
    this.root = database.root();
    this.dampening = dampening;
  }

  static Map<Association.Key, AssociationShare> standingsIn(
      AccountingDatabase database, long dampening, boolean depthOblivious) {
    ClassicFairShare walk = new ClassicFairShare(database, dampening, depthOblivious);
    walk.visit(walk.root, 1, 1);
    return walk.standings;
  }

  private void visit(Association account, double accountShare, double accountUsage) {
    double allShares = (double) tree.sharesIn(account);
    for (Association rival : tree.rivalsIn(account)) {
      double part =
          ShareTree.followsParent(rival) ? 1 : ShareTree.ratio((double) rival.shares(), allShares);
      double own = ShareTree.ratio(tree.usage(rival), tree.usage(root));
      double share = accountShare * part;
      double usage = own;
      if (!account.equals(root)) {
        // Below the top level, an association also bears a part of its siblings' usage.
        usage =
            depthOblivious && !ShareTree.followsParent(rival)
                ? share
                    * obliviousRatio(
                        ShareTree.ratio(accountUsage, accountShare),
                        ShareTree.ratio(
                            ShareTree.ratio(tree.usage(rival), tree.usage(account)), part))
                : own + (accountUsage - own) * part;
      }
      double factor = share == 0 ? 0 : Math.pow(2, -usage / share / dampening);
      standings.put(rival.key(), new AssociationShare(own, usage, 0, factor));
      visit(rival, share, usage);
    }
  }

  /**
   * DEPTH_OBLIVIOUS, as Slurm's manual gives it. The farther the parent is from its target, the
   * less does it help or hurt to lean the other way.
   *
   * @param ofParent the parent's effective usage over its shares
   * @param local the association's part of its siblings' usage, over its part of their shares
   */
  private static double obliviousRatio(double ofParent, double local) {
    if (ofParent == 0 || local == 0) {
      return 0;
    }
    double lean = Math.log(ofParent);
    double weight = lean * Math.log(local) >= 0 ? 1 : 1 / (1 + Math.pow(5 * lean, 2));
    return ofParent * Math.pow(local, weight);
  }
}
