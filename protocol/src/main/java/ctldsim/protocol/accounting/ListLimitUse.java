package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.protocol.SlurmRequest;

/** Asks slurmctld what counts against the limits of these associations and QOS. */
public record ListLimitUse(ImmutableList<Association.Key> associations, ImmutableList<String> qos)
    implements SlurmRequest<ListLimitUse.Answer> {
  /** One entry for each that was asked for. */
  public record Answer(
      ImmutableMap<Association.Key, LimitUse> associations, ImmutableMap<String, OfQos> qos) {}

  /** A QOS as a whole, and each account and user that has jobs in it. */
  public record OfQos(
      LimitUse whole,
      ImmutableMap<String, LimitUse> accounts,
      ImmutableMap<String, LimitUse> users) {}
}
