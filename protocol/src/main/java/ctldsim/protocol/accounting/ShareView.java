package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableMap;
import io.soabase.recordbuilder.core.RecordBuilder;
import java.util.OptionalDouble;

/**
 * One association's shares and usage. Each map has every tracked TRES.
 *
 * @param normalizedShares its part of its siblings' shares; without Fair Tree, of the cluster's
 * @param levelShares those of it and its siblings together
 * @param usage billing times seconds, after decay
 * @param normalizedUsage its part of the cluster's usage; absent until a period has ended for it
 * @param level under Fair Tree, its shares over its usage among its siblings; absent for root
 * @param usedSeconds the TRES-seconds that its jobs have used, after decay
 * @param secondsAhead the TRES-seconds that its running jobs may still use
 */
@RecordBuilder
public record ShareView(
    long id,
    String cluster,
    Association association,
    double normalizedShares,
    long levelShares,
    double usage,
    OptionalDouble normalizedUsage,
    double effectiveUsage,
    OptionalDouble level,
    double factor,
    ImmutableMap<String, Double> usedSeconds,
    ImmutableMap<String, Long> secondsAhead) {

  public Association.Key key() {
    return association.key();
  }

  public boolean isRoot() {
    return key().equals(Association.Key.ROOT);
  }
}
