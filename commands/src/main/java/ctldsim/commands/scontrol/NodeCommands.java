package ctldsim.commands.scontrol;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.collect.ImmutableList;
import com.google.common.primitives.Longs;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.common.error.InputException;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.common.hostlist.HostList;
import ctldsim.controller.admin.Permissions;
import ctldsim.controller.health.NodeOrder;
import ctldsim.controller.health.NodeUpdate;
import ctldsim.controller.node.Node;
import ctldsim.controller.state.Context;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** {@code scontrol update NodeName=...} and {@code scontrol power}. */
final class NodeCommands {
  /** An update of nodes while its words are read. */
  static final class Draft {
    private String names = "";
    private @Nullable NodeOrder order;
    private boolean impossibleState;
    private @Nullable String reason;
    private OptionalLong weight = OptionalLong.empty();
    private @Nullable ImmutableList<String> features;
    private @Nullable ImmutableList<String> activeFeatures;
    private @Nullable String comment;
    private OptionalLong resumeAfter = OptionalLong.empty();

    private void send(ScontrolRun session, String beforeError) {
      session.call(
          beforeError,
          controller -> {
            Permissions.requireAdministrator(session.run.user());
            if (impossibleState) {
              throw new SlurmRefusal(new SlurmError("Invalid node state transition"));
            }
            controller
                .nodeControl()
                .update(
                    session.run.user(),
                    resolve(controller.context(), names),
                    new NodeUpdate(
                        order, reason, weight, features, activeFeatures, comment, resumeAfter));
          });
    }
  }

  private static final String NAME = "N[odeName]";

  static final Keywords<Consumer<Draft>> STATES =
      new Keywords<Consumer<Draft>>("scontrol update NodeName State")
          .add("DRA[IN]", "Let its jobs finish, and start no more", order(NodeOrder.DRAIN))
          .add("UND[RAIN]", "Clear DRAIN only", order(NodeOrder.UNDRAIN))
          .add("DOW[N]", "Take it out of service, and end its jobs", order(NodeOrder.DOWN))
          .add("FAI[L]", "Like DRAIN, for a node that is expected to fail", order(NodeOrder.FAIL))
          .add("RES[UME]", "Return it to service", order(NodeOrder.RESUME))
          .add("IDL[E]", "Return it to service from any state", order(NodeOrder.IDLE))
          .add("FUT[URE]", "Hide it until it is resumed", order(NodeOrder.FUTURE))
          .add("NoR[esp]", "Mark it as not responding", order(NodeOrder.NO_RESPOND))
          .add("POWER_U[P]", "Boot it", order(NodeOrder.POWER_UP))
          .add("POWER_D[OWN]", "Power it down once it is idle", order(NodeOrder.POWER_DOWN))
          .add(
              "POWER_DOWN_A[SAP]", "Drain it, then power it down", order(NodeOrder.POWER_DOWN_ASAP))
          .add(
              "POWER_DOWN_F[ORCE]",
              "End its jobs and power it down",
              order(NodeOrder.POWER_DOWN_FORCE))
          .add("ALL[OCATED]|MIX[ED]|UNK[NOWN]", "Refused", draft -> draft.impossibleState = true)
          .notModelled("CAN[CEL_REBOOT]");

  static final Keywords<BiConsumer<Draft, KeyValueWord>> KEYS =
      new Keywords<BiConsumer<Draft, KeyValueWord>>("scontrol update NodeName")
          .add(
              NAME,
              "The nodes to change: a host list, a NodeSet or ALL",
              (draft, setting) -> draft.names = setting.value())
          .add("S[tate]", "The new state", NodeCommands::setState)
          .add(
              "R[eason]",
              "Why it is out of service",
              (draft, setting) -> draft.reason = CharMatcher.is('"').trimFrom(setting.value()))
          .add(
              "R[esumeAfter]",
              "With DOWN or DRAIN, seconds until it is resumed; -1 for never",
              NodeCommands::setResumeAfter)
          .add(
              "W[eight]",
              "Its weight",
              (draft, setting) -> draft.weight = number(setting, "Weight"))
          .add(
              "Ava[ilableFeatures]|F[eatures]",
              "Its features",
              (draft, setting) -> draft.features = Words.of(setting.value()))
          .add(
              "Act[iveFeatures]",
              "Those of them that are active",
              (draft, setting) -> draft.activeFeatures = Words.of(setting.value()))
          .add("Co[mment]", "Its comment", (draft, setting) -> draft.comment = setting.value())
          .noEffect(
              "NodeA[ddr] NodeH[ostName] InstanceI[d] InstanceT[ype] E[xtra] Ce[rtToken] CpuBind",
              (draft, setting) -> {})
          .notModelled("G[res] Topo[logy]");

  private NodeCommands() {}

  static void update(ScontrolRun session, List<String> words) {
    Draft draft = new Draft();
    for (String word : words) {
      KeyValueWord setting = KeyValueWord.require(word);
      KEYS.find(setting.key()).orElseThrow(setting::unsupported).accept(draft, setting);
    }
    boolean downOrDrain = draft.order == NodeOrder.DOWN || draft.order == NodeOrder.DRAIN;
    if ((downOrDrain || draft.order == NodeOrder.FAIL) && Strings.isNullOrEmpty(draft.reason)) {
      throw CommandFailure.plain(
          1, "You must specify a reason when DOWNING or DRAINING a node. Request denied");
    }
    if (draft.resumeAfter.isPresent() && !downOrDrain) {
      throw CommandFailure.plain(
          1, "You can only specify a resume time when DOWNING or DRAINING a node. Request denied");
    }
    if (words.stream().allMatch(word -> Keywords.matches(NAME, KeyValueWord.keyOf(word)))) {
      throw CommandFailure.plain(1, "No changes specified");
    }
    draft.send(session, "slurm_update error: ");
  }

  /** Reads {@code power up|down [asap|force] NODES [Reason=TEXT]}. */
  static void power(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 2, 5);
    boolean up = Keywords.matches("up", words.get(1));
    if (!up && !Keywords.matches("down", words.get(1))) {
      throw CommandFailure.plain(1, "unexpected argument: '" + words.get(1) + "'");
    }
    Draft draft = new Draft();
    draft.order = powerOrder(up, words.get(2));
    int place = Keywords.matches("asap|force", words.get(2)) ? 3 : 2;
    if (place == words.size()) {
      throw CommandFailure.plain(1, "Mandatory argument {ALL|<NodeList>|<NodeSet>} missing");
    }
    draft.names = words.get(place);
    for (String word : words.subList(place + 1, words.size())) {
      draft.reason = powerReason(up, word);
    }
    draft.send(session, "scontrol_power_nodes error:");
  }

  private static NodeOrder powerOrder(boolean up, String manner) {
    if (Keywords.matches("asap", manner)) {
      if (up) {
        throw CommandFailure.plain(
            1, "The '" + manner + "' argument is not valid for power up requests");
      }
      return NodeOrder.POWER_DOWN_ASAP;
    }
    if (Keywords.matches("force", manner)) {
      return up ? NodeOrder.POWER_UP_FORCE : NodeOrder.POWER_DOWN_FORCE;
    }
    return up ? NodeOrder.POWER_UP : NodeOrder.POWER_DOWN;
  }

  private static String powerReason(boolean up, String word) {
    KeyValueWord setting =
        KeyValueWord.parse(word)
            .filter(given -> !given.value().isEmpty())
            .orElseThrow(() -> CommandFailure.plain(1, "invalid argument: '" + word + "'"));
    if (Keywords.matches("Action", setting.key())) {
      throw new NotModelledException("scontrol power Action");
    }
    if (!Keywords.matches("Reason", setting.key())) {
      throw CommandFailure.plain(1, "unexpected argument:'" + word + "'");
    }
    if (up) {
      throw CommandFailure.plain(1, "Reason only allowed for scontrol power down operation");
    }
    return setting.value();
  }

  /** The names in a host list. A malformed one is refused as the controller would. */
  static ImmutableList<String> expand(String list) {
    try {
      return list.isEmpty() ? ImmutableList.of() : HostList.expand(list);
    } catch (InputException malformed) {
      throw new SlurmRefusal(SlurmError.INVALID_NODE_NAME);
    }
  }

  /** Like {@link #expand}, with ALL and NodeSets replaced by their nodes. */
  static ImmutableList<String> resolve(Context context, String list) {
    if (Keywords.matches("ALL", list)) {
      return context.nodes().all().stream().map(Node::name).collect(toImmutableList());
    }
    return expand(list).stream()
        .flatMap(name -> context.conf().nodeSets().getOrDefault(name, List.of(name)).stream())
        .distinct()
        .collect(toImmutableList());
  }

  private static Consumer<Draft> order(NodeOrder order) {
    return draft -> draft.order = order;
  }

  private static void setState(Draft draft, KeyValueWord setting) {
    STATES
        .find(setting.value())
        .orElseThrow(
            () ->
                CommandFailure.plain(
                    1,
                    "Invalid input: "
                        + setting.word()
                        + "\nRequest aborted"
                        + "\nValid states are: NoResp DRAIN FAIL FUTURE RESUME POWER_DOWN POWER_UP UNDRAIN"
                        + "\nNot all states are valid given a node's prior state"))
        .accept(draft);
  }

  private static void setResumeAfter(Draft draft, KeyValueWord setting) {
    draft.resumeAfter =
        setting.value().equals("-1")
            ? OptionalLong.of(SlurmTime.INFINITE)
            : number(setting, "ResumeAfter");
  }

  private static OptionalLong number(KeyValueWord setting, String name) {
    Long number = Longs.tryParse(setting.value());
    if (number == null || number < 0) {
      throw CommandFailure.error("Invalid value " + setting.word() + " for " + name);
    }
    return OptionalLong.of(number);
  }
}
