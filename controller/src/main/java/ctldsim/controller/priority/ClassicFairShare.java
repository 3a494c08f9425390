package ctldsim.controller.priority;

import static java.util.Objects.requireNonNull;

import ctldsim.controller.priority.SettledTree.Branch;

/** The formula of {@code PriorityFlags=NO_FAIR_TREE}: 2 to the power of minus usage over shares. */
record ClassicFairShare(Branch root, long dampening, boolean depthOblivious)
    implements ShareFormula {
  @Override
  public AssociationShare standingOf(Branch branch) {
    double share = shareOf(branch);
    double usage = effectiveUsage(branch);
    double factor = share == 0 ? 0 : Math.pow(2, -usage / share / dampening);
    return new AssociationShare(ShareTree.ratio(branch.billed(), root.billed()), usage, 0, factor);
  }

  private static double shareOf(Branch branch) {
    return branch.above == null ? 1 : shareOf(branch.above) * partOf(branch, branch.above);
  }

  private static double partOf(Branch rival, Branch account) {
    return rival.followsParent()
        ? 1
        : ShareTree.ratio((double) rival.shares, account.sharesOfRivals);
  }

  /** Below the top level, an association also bears a part of its siblings' usage. */
  private double effectiveUsage(Branch branch) {
    Branch account = requireNonNull(branch.above);
    double own = ShareTree.ratio(branch.billed(), root.billed());
    if (account.equals(root)) {
      return own;
    }
    double ofAccount = effectiveUsage(account);
    double part = partOf(branch, account);
    if (!depthOblivious || branch.followsParent()) {
      return own + (ofAccount - own) * part;
    }
    double local = ShareTree.ratio(ShareTree.ratio(branch.billed(), account.billed()), part);
    return shareOf(branch) * obliviousRatio(ShareTree.ratio(ofAccount, shareOf(account)), local);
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
