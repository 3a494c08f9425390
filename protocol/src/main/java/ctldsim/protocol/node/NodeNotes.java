package ctldsim.protocol.node;

import io.soabase.recordbuilder.core.RecordBuilder;

/** Texts that scontrol attaches to a node, and that no decision reads. One not set is empty. */
@RecordBuilder
public record NodeNotes(String comment, String extra, String instanceId, String instanceType) {
  public static final NodeNotes NONE = new NodeNotes("", "", "", "");
}
