package ctldsim.controller.rpc;

import ctldsim.controller.state.Context;
import ctldsim.protocol.ShowConfig;

/** Answers the requests that concern the controller itself. */
final class ConfigHandler {
  private final Context context;

  ConfigHandler(ControllerParts parts) {
    this.context = parts.context();
  }

  void addTo(RequestTable table) {
    table.on(ShowConfig.class, (caller, request) -> context.config());
  }
}
