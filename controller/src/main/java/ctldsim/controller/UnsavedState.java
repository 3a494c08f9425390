package ctldsim.controller;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;

/**
 * What a running controller has beyond the state that it saves. A snapshot of a real one brings it
 * along, so that the first controller goes on as if it had never stopped.
 *
 * @param nodes every node in node order, with what scontrol has changed; so are {@code partitions}
 * @param activeFeatures by node
 * @param failedDependencies by job, the terms that can never be met
 * @param lastJobCheck when time limits were last checked, from which the periodic tasks count
 */
public record UnsavedState(
    ImmutableList<NodeConf> nodes,
    ImmutableMap<String, ImmutableList<String>> activeFeatures,
    ImmutableList<PartitionConf> partitions,
    ImmutableListMultimap<Long, String> failedDependencies,
    long lastJobCheck,
    long lastBackfill) {}
