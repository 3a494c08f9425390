package ctldsim.protocol.node;

import ctldsim.common.conf.CpuBind;
import ctldsim.common.conf.NodeConf;
import io.soabase.recordbuilder.core.RecordBuilder;

/** What scontrol can attach to a node, and no decision reads. A text that is not set is empty. */
@RecordBuilder
public record NodeNotes(
    String address,
    String hostname,
    String instanceId,
    String instanceType,
    String comment,
    String extra,
    boolean hasCertToken,
    CpuBind cpuBind) {

  /** Those that a node begins with. */
  public static NodeNotes declaredBy(NodeConf conf) {
    return new NodeNotes(
        conf.address(), conf.hostname(), "", "", "", "", /* hasCertToken= */ false, conf.cpuBind());
  }

  public NodeNotesBuilder toBuilder() {
    return NodeNotesBuilder.builder(this);
  }
}
