package ctldsim.protocol.node;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;
import io.soabase.recordbuilder.core.RecordBuilder;
import org.jspecify.annotations.Nullable;

/**
 * Has nodes rebooted once they are idle, for administrators. The answer is the nodes that were
 * skipped because of their state.
 *
 * @param nodes a host list, which may hold NodeSets, or ALL
 * @param nextState RESUME or DOWN
 * @param action the PowerAction that is to run in place of RebootProgram
 */
@RecordBuilder
public record RebootNodes(
    String nodes,
    boolean asap,
    boolean force,
    @Nullable NodeOrder nextState,
    @Nullable String reason,
    @Nullable String action)
    implements SlurmRequest<ImmutableList<String>> {}
