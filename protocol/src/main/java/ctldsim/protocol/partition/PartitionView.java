package ctldsim.protocol.partition;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.PartitionConf;
import ctldsim.protocol.Tres;

/**
 * A partition at one moment, as clients are told of it.
 *
 * @param conf its PartitionName line, with what scontrol has changed since
 * @param nodes their names, in node order
 * @param cpus of all its nodes, specialized ones too
 * @param tres what all its nodes offer to jobs
 * @param preemptMode its own, or else the cluster's with its GANG
 */
public record PartitionView(
    PartitionConf conf, ImmutableList<String> nodes, long cpus, Tres tres, String preemptMode) {

  public String name() {
    return conf.name();
  }
}
