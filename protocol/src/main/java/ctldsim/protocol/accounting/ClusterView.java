package ctldsim.protocol.accounting;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;

/**
 * The cluster as its controller registered it with slurmdbd.
 *
 * @param tres every tracked TRES, in the order of their ids, with the cluster's total
 */
public record ClusterView(
    String name, ImmutableList<String> nodes, ImmutableMap<String, Long> tres) {
  /** The id of the first TRES that is not built in. */
  private static final int FIRST_ADDED_ID = 1001;

  /** The number by which the database knows a tracked TRES. */
  public int idOf(String tresName) {
    int place = tres.keySet().asList().indexOf(tresName);
    int builtIn = TresNames.BUILT_IN.size();
    return place < builtIn ? place + 1 : place - builtIn + FIRST_ADDED_ID;
  }
}
