package ctldsim.controller.priority;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.effort.Effort;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.controller.state.Context;
import ctldsim.protocol.Shortcut;
import ctldsim.protocol.accounting.Association;
import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The fair-share factors, which change only at the end of a period. */
public final class FairShare {
  /** The standing of one association from period to period. Who keeps it need not look it up. */
  final class CurrentShare {
    private final Association.Key key;
    private SettledTree.@Nullable Branch branch;
    private long branchVersion = -1;
    private double factor;
    private long factorPeriod = -1;

    private CurrentShare(Association.Key key) {
      this.key = key;
    }

    double factor() {
      if (factorPeriod != period) {
        factorPeriod = period;
        if (branchVersion != treeVersion) {
          branchVersion = treeVersion;
          branch = settled.rival(key).orElse(null);
        }
        factor = branch == null ? AssociationShare.NEW.factor() : formula.factorOf(branch);
      }
      return factor;
    }
  }

  private final AccountingDatabase database;
  private final Effort effort;
  private final ShareTree tree;
  private final boolean usesFairTree;
  private final boolean depthOblivious;
  private final long dampening;
  private final boolean startsAfresh;
  private SettledTree settled;
  private ShareFormula formula = branch -> AssociationShare.NEW;
  private final Map<Association.Key, CurrentShare> standings = new HashMap<>();
  private long period;
  private long treeVersion;

  FairShare(Context context, AccountingDatabase database) {
    SlurmConf conf = context.conf();
    this.startsAfresh = !context.shortcuts().takes(Shortcut.KEEP_PRIORITY_FACTORS);
    this.settled = new SettledTree(database);
    this.database = database;
    this.effort = context.effort();
    this.tree = new ShareTree(database);
    this.depthOblivious = conf.has(ConfWord.DEPTH_OBLIVIOUS);
    this.usesFairTree = !conf.has(ConfWord.NO_FAIR_TREE) && !depthOblivious;
    this.dampening = Math.max(1, conf.number(ConfKey.FAIR_SHARE_DAMPENING_FACTOR));
  }

  void recalculate() {
    if (startsAfresh) {
      settled = new SettledTree(database);
    }
    treeVersion += settled.settle() ? 1 : 0;
    period++;
    formula =
        usesFairTree
            ? new FairTree(settled, effort)
            : new ClassicFairShare(settled.root(), dampening, depthOblivious);
  }

  public boolean usesFairTree() {
    return usesFairTree;
  }

  public AssociationShare standingOf(Association.Key key) {
    return settled.rival(key).map(formula::standingOf).orElse(AssociationShare.NEW);
  }

  CurrentShare follow(Association.Key key) {
    return standings.computeIfAbsent(key, CurrentShare::new);
  }

  /** Whether the association was there at the end of the last period. */
  public boolean hasRanked(Association.Key key) {
    return settled.rival(key).isPresent();
  }

  double factorOf(Association.Key key) {
    return follow(key).factor();
  }

  public long levelShares(Association association) {
    return tree.above(association).map(tree::sharesIn).orElse(association.shares());
  }

  /** An association's part of its siblings' shares; without Fair Tree, of the cluster's. */
  public double normalizedShares(Association association) {
    if (usesFairTree) {
      return tree.shareAmongRivals(association);
    }
    double part = ShareTree.followsParent(association) ? 1 : tree.shareAmongRivals(association);
    return tree.above(association).map(account -> part * normalizedShares(account)).orElse(1.0);
  }
}
