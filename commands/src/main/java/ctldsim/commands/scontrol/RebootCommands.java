package ctldsim.commands.scontrol;

import com.google.common.base.Ascii;
import ctldsim.commands.CommandFailure;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.hostlist.HostList;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.RebootNodesBuilder;
import ctldsim.protocol.node.UpdateNodes;
import ctldsim.protocol.node.UpdateNodesBuilder;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** scontrol's {@code reboot} and {@code cancel_reboot}. */
final class RebootCommands {
  private static final String FAILED = "scontrol_reboot_nodes error:";

  private RebootCommands() {}

  /**
   * Reads {@code reboot [ASAP] [FORCE] [nextstate=S] [reason=R] [action=A] NODES}, in any order.
   */
  static void reboot(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 0, 6);
    RebootNodesBuilder request = RebootNodesBuilder.builder();
    words.subList(1, words.size()).forEach(word -> read(word, request));
    if (request.nodes() == null) {
      throw CommandFailure.plain(1, "Missing node list. Specify ALL|<NodeList>");
    }
    if (request.action() == null
        && !session.run.cluster().config().slurm().isSet(ConfKey.REBOOT_PROGRAM)) {
      session.run.error("RebootProgram isn't defined");
      session.fail(FAILED + "Unspecified error");
      return;
    }
    session.connect(
        FAILED,
        controller -> {
          List<String> skipped = controller.ask(request.build());
          if (!skipped.isEmpty()) {
            session.run.error(
                "Skipping reboot of nodes "
                    + HostList.compress(skipped)
                    + " due to current node state.");
          }
        });
  }

  private static void read(String word, RebootNodesBuilder request) {
    int equals = word.indexOf('=');
    String value = word.substring(equals + 1);
    switch (Ascii.toLowerCase(equals < 0 ? word : word.substring(0, equals + 1))) {
      case "asap" -> request.asap(true);
      case "force" -> request.force(true);
      case "action=" -> request.action(once("power action", request.action(), value));
      case "reason=" -> request.reason(once("reason", request.reason(), value));
      case "nextstate=" -> request.nextState(nextState(once("state", null, value)));
      default -> {
        if (request.nodes() != null) {
          throw CommandFailure.plain(1, "Multiple node lists specified");
        }
        request.nodes(word);
      }
    }
  }

  private static String once(String what, @Nullable String earlier, String value) {
    if (value.isEmpty()) {
      throw CommandFailure.plain(1, "missing " + what);
    }
    if (earlier != null) {
      throw CommandFailure.plain(1, "multiple " + what + "s specified");
    }
    return value;
  }

  private static NodeOrder nextState(String word) {
    if (Keywords.matches("D[OWN]", word)) {
      return NodeOrder.DOWN;
    }
    if (Keywords.matches("R[ESUME]", word)) {
      return NodeOrder.RESUME;
    }
    throw CommandFailure.plain(1, "Invalid state: " + word + "\n Valid states: DOWN, RESUME");
  }

  static void cancel(ScontrolRun session, List<String> words) {
    if (words.size() == 1) {
      throw CommandFailure.plain(1, "missing argument for keyword:" + words.get(0));
    }
    ScontrolRun.requireArguments(words, 1, 1);
    UpdateNodes update =
        UpdateNodesBuilder.builder().nodes(words.get(1)).order(NodeOrder.CANCEL_REBOOT).build();
    session.connect("slurm_update error: ", controller -> controller.ask(update));
  }
}
