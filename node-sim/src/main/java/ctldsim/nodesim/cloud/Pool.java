package ctldsim.nodesim.cloud;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSortedMap;
import ctldsim.common.error.SourceLocation;
import java.util.Map;

/**
 * Nodes whose machines come from one limited supply.
 *
 * @param capacity how many of them can exist at once, from each second of the story on
 */
public record Pool(
    String name,
    ImmutableList<String> nodes,
    ImmutableSortedMap<Long, Integer> capacity,
    SourceLocation location) {

  public int capacityAfter(long elapsed) {
    Map.Entry<Long, Integer> latest = capacity.floorEntry(elapsed);
    return latest == null ? Integer.MAX_VALUE : latest.getValue();
  }
}
