package ctldsim.protocol.explain;

import ctldsim.protocol.SlurmRequest;
import java.util.Optional;

/** Asks what lies behind a node's state. The answer is empty if there is no such node. */
public record ExplainNode(String name) implements SlurmRequest<Optional<NodeExplanation>> {}
