package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/**
 * Asks slurmctld, which keeps the usage, for the fair share of associations.
 *
 * @param accounts none for all
 * @param users those whose associations are listed beside the accounts'; none for all
 */
public record ListShares(ImmutableList<String> accounts, ImmutableList<String> users)
    implements SlurmRequest<ListShares.Answer> {

  /** The associations in the order of the tree; none without a database. */
  public record Answer(boolean usesFairTree, ImmutableList<ShareView> shares) {}
}
