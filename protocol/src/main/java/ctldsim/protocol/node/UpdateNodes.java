package ctldsim.protocol.node;

import com.google.common.collect.ImmutableList;
import ctldsim.common.conf.CpuBind;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Changes nodes, for administrators. What is null is left as it is, and an empty text clears one.
 *
 * @param nodes a host list, which may hold NodeSets, or ALL
 * @param action the PowerAction that is to carry out an order about power
 * @param resumeAfter seconds, or {@code SlurmTime.INFINITE}
 * @param addresses a host list with an entry for each node, and so is {@code hostnames}
 * @param instanceIds the same or one entry for all, and so is {@code instanceTypes}
 */
@RecordBuilder
public record UpdateNodes(
    String nodes,
    @Nullable NodeOrder order,
    @Nullable String action,
    @Nullable String reason,
    @Nullable Long resumeAfter,
    @Nullable Long weight,
    @Nullable ImmutableList<String> features,
    @Nullable ImmutableList<String> activeFeatures,
    @Nullable String gres,
    @Nullable String topology,
    @Nullable String addresses,
    @Nullable String hostnames,
    @Nullable String instanceIds,
    @Nullable String instanceTypes,
    @Nullable String comment,
    @Nullable String extra,
    @Nullable String certToken,
    @Nullable CpuBind cpuBind)
    implements SlurmRequest<Done> {}
