package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/**
 * Asks for the records with exactly these ids, in this order. Unlike {@link ListJobs}, an array's
 * id does not bring its tasks, and an id that is not known is left out.
 *
 * @param details whether to fill in {@link JobView#resources}
 */
public record FindJobs(ImmutableList<Long> ids, boolean details)
    implements SlurmRequest<ImmutableList<JobView>> {
  public static FindJobs of(Iterable<Long> ids) {
    return new FindJobs(ImmutableList.copyOf(ids), /* details= */ false);
  }

  public static FindJobs detailsOf(long id) {
    return new FindJobs(ImmutableList.of(id), /* details= */ true);
  }
}
