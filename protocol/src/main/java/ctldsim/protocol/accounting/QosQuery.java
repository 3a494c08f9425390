package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;

/** Chooses QOS. An empty list chooses all. */
public record QosQuery(
    ImmutableList<String> names,
    ImmutableList<Long> ids,
    ImmutableList<String> descriptions,
    boolean withDeleted) {
  public static final QosQuery ALL = named();

  public static QosQuery named(String... names) {
    return new QosQuery(ImmutableList.copyOf(names), ImmutableList.of(), ImmutableList.of(), false);
  }
}
