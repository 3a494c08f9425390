package ctldsim.protocol.job;

import io.soabase.recordbuilder.core.RecordBuilder;

/**
 * What a job asks of switches and blocks. A number that was not given is 0.
 *
 * @param switches the most leaf switches that it wants to lie on
 * @param switchWait for how many seconds it insists on that
 * @param hasWaited whether that time is over, which the controller notes
 * @param segment the nodes of each of its segments
 */
@RecordBuilder
public record TopologyRequest(
    int switches,
    long switchWait,
    boolean hasWaited,
    int segment,
    boolean spreadSegments,
    boolean consolidateSegments) {
  public static final TopologyRequest NONE = TopologyRequestBuilder.builder().build();

  /** Whether a layout on more than {@code switches} leaves makes it wait. */
  public boolean insistsOnSwitches() {
    return switches > 0 && switchWait > 0 && !hasWaited;
  }

  public TopologyRequestBuilder toBuilder() {
    return TopologyRequestBuilder.builder(this);
  }
}
