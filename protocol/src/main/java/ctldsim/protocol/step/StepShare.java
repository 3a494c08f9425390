package ctldsim.protocol.step;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.Holding;

/**
 * What a step has on one node.
 *
 * @param tasks the ranks of its tasks there
 * @param memory in MiB
 */
public record StepShare(
    String node, ImmutableIntArray tasks, int cpus, long memory, ImmutableList<Holding> gres) {}
