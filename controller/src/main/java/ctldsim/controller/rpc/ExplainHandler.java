package ctldsim.controller.rpc;

import ctldsim.protocol.explain.ExplainJob;
import ctldsim.protocol.explain.ExplainNode;

/** Answers the requests behind {@code why}. They change nothing. */
final class ExplainHandler {
  private final ControllerParts parts;

  ExplainHandler(ControllerParts parts) {
    this.parts = parts;
  }

  void addTo(RequestTable table) {
    table.on(
        ExplainJob.class,
        (caller, request) ->
            parts
                .context()
                .jobs()
                .find(request.id())
                .flatMap(new JobExplainer(parts, request.examples())::explain));
    table.on(
        ExplainNode.class,
        (caller, request) ->
            parts.context().nodes().find(request.name()).map(new NodeExplainer(parts)::explain));
  }
}
