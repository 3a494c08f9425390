package ctldsim.controller.dynamic;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;

/** What the ways of adding and removing a node have in common. */
final class DynamicRules {
  static final SlurmError INVALID_STATE = new SlurmError("Invalid node state specified");
  static final SlurmError TABLE_FULL = new SlurmError("Unable to add node, node table is full");

  private DynamicRules() {}

  static void requireConsTres(SlurmConf conf, String deed) {
    if (!conf.text(ConfKey.SELECT_TYPE).orElse("").contains("cons_tres")) {
      throw new SlurmRefusal(
          SlurmError.ACCESS_DENIED, "Node " + deed + " only compatible with select/cons_tres");
    }
  }
}
