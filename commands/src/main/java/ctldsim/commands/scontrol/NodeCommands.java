package ctldsim.commands.scontrol;

import com.google.common.base.CharMatcher;
import com.google.common.base.Strings;
import com.google.common.primitives.Longs;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.show.Words;
import ctldsim.common.conf.CpuBind;
import ctldsim.common.error.NotModelledException;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmRequest;
import ctldsim.protocol.node.CreateNodes;
import ctldsim.protocol.node.DeleteNodes;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.UpdateNodesBuilder;
import java.util.List;
import java.util.function.BiConsumer;

/** scontrol's {@code create}, {@code update} and {@code delete} of nodes, and its {@code power}. */
final class NodeCommands {
  /** The values from here up to 32 bits stand for "not set" and "unlimited" in Slurm. */
  private static final long NUMBER_LIMIT = 0xfffffffeL;

  private static final String NAME = "N[odeName]";

  static final Keywords<NodeOrder> STATES =
      new Keywords<NodeOrder>("scontrol update NodeName State")
          .add("DRA[IN]", "Let its jobs finish, and start no more", NodeOrder.DRAIN)
          .add("UND[RAIN]", "Clear DRAIN only", NodeOrder.UNDRAIN)
          .add("DOW[N]", "Take it out of service, and end its jobs", NodeOrder.DOWN)
          .add("FAI[L]", "Like DRAIN, for a node that is expected to fail", NodeOrder.FAIL)
          .add("RES[UME]", "Return it to service", NodeOrder.RESUME)
          .add("IDL[E]", "Return it to service from any state", NodeOrder.IDLE)
          .add("FUT[URE]", "Hide it until it is resumed", NodeOrder.FUTURE)
          .add("NoR[esp]", "Mark it as not responding", NodeOrder.NO_RESPOND)
          .add("POWER_U[P]", "Boot it", NodeOrder.POWER_UP)
          .add("POWER_D[OWN]", "Power it down once it is idle", NodeOrder.POWER_DOWN)
          .add("POWER_DOWN_A[SAP]", "Drain it, then power it down", NodeOrder.POWER_DOWN_ASAP)
          .add("POWER_DOWN_F[ORCE]", "End its jobs and power it down", NodeOrder.POWER_DOWN_FORCE)
          .add("ALL[OCATED]", "Refused", NodeOrder.ALLOCATED)
          .add("MIX[ED]", "Refused", NodeOrder.MIXED)
          .add("UNK[NOWN]", "Refused", NodeOrder.UNKNOWN)
          .add("CAN[CEL_REBOOT]", "As scontrol cancel_reboot", NodeOrder.CANCEL_REBOOT);

  static final Keywords<BiConsumer<UpdateNodesBuilder, KeyValueWord>> KEYS =
      new Keywords<BiConsumer<UpdateNodesBuilder, KeyValueWord>>("scontrol update NodeName")
          .add(
              NAME,
              "The nodes to change: a host list, a NodeSet or ALL",
              (update, setting) -> update.nodes(setting.value()))
          .add("S[tate]", "The new state", NodeCommands::setState)
          .add(
              "R[eason]",
              "Why it is out of service",
              (update, setting) -> update.reason(CharMatcher.is('"').trimFrom(setting.value())))
          .add(
              "R[esumeAfter]",
              "With DOWN or DRAIN, seconds until it is resumed; -1 for never",
              NodeCommands::setResumeAfter)
          .add(
              "W[eight]",
              "Its weight",
              (update, setting) -> update.weight(number(setting, "Weight")))
          .add(
              "Ava[ilableFeatures]|F[eatures]",
              "Its features",
              (update, setting) -> update.features(Words.of(setting.value())))
          .add(
              "Act[iveFeatures]",
              "Those of them that are active",
              (update, setting) -> update.activeFeatures(Words.of(setting.value())))
          .add(
              "C[ertToken]",
              "Only that it has one is stored and shown",
              (update, setting) -> update.certToken(setting.value()))
          .add("Co[mment]", "Its comment", (update, setting) -> update.comment(setting.value()))
          .add(
              "NodeA[ddr]",
              "Their addresses, one for each",
              (update, setting) -> update.addresses(setting.value()))
          .add(
              "NodeH[ostName]",
              "Their host names, one for each",
              (update, setting) -> update.hostnames(setting.value()))
          .add(
              "InstanceI[d]",
              "Their cloud instances, until they are off",
              (update, setting) -> update.instanceIds(setting.value()))
          .add(
              "InstanceT[ype]",
              "The types of those instances",
              (update, setting) -> update.instanceTypes(setting.value()))
          .add("E[xtra]", "Stored and shown", (update, setting) -> update.extra(setting.value()))
          .add("CpuBind", "Stored and shown", (update, setting) -> update.cpuBind(cpuBind(setting)))
          .add(
              "G[res]",
              "Its GRES. One that has device files can go only to 0",
              (update, setting) -> update.gres(setting.value()))
          .add(
              "Topo[logy]",
              "Its switches and blocks, as TOPOLOGY:UNIT,...",
              (update, setting) -> update.topology(setting.value()));

  private NodeCommands() {}

  /** The words are a NodeName line, which the controller reads. */
  static void create(ScontrolRun session, List<String> words) {
    send(session, new CreateNodes(String.join(" ", words)), "Error creating node(s): ");
  }

  static void delete(ScontrolRun session, String firstWord, String nodes) {
    send(session, new DeleteNodes(nodes), "delete_node " + firstWord + ": ");
  }

  private static void send(ScontrolRun session, SlurmRequest<Done> request, String beforeError) {
    session.connect(
        controller -> controller.ask(request),
        refusal -> {
          refusal.detail().ifPresent(detail -> session.fail("scontrol: error: " + detail));
          session.fail(beforeError + refusal.error().text());
        });
  }

  static void update(ScontrolRun session, List<String> words) {
    UpdateNodesBuilder update = UpdateNodesBuilder.builder().nodes("");
    for (String word : words) {
      KeyValueWord setting = KeyValueWord.require(word);
      KEYS.find(setting.key()).orElseThrow(setting::unsupported).accept(update, setting);
    }
    boolean downOrDrain = update.order() == NodeOrder.DOWN || update.order() == NodeOrder.DRAIN;
    if ((downOrDrain || update.order() == NodeOrder.FAIL)
        && Strings.isNullOrEmpty(update.reason())) {
      throw CommandFailure.plain(
          1, "You must specify a reason when DOWNING or DRAINING a node. Request denied");
    }
    if (update.resumeAfter() != null && !downOrDrain) {
      throw CommandFailure.plain(
          1, "You can only specify a resume time when DOWNING or DRAINING a node. Request denied");
    }
    if (words.stream().allMatch(word -> Keywords.matches(NAME, KeyValueWord.keyOf(word)))) {
      throw CommandFailure.plain(1, "No changes specified");
    }
    session.connect("slurm_update error: ", controller -> controller.ask(update.build()));
  }

  /** Reads {@code power up|down [asap|force] NODES [Action=NAME] [Reason=TEXT]}. */
  static void power(ScontrolRun session, List<String> words) {
    ScontrolRun.requireArguments(words, 2, 5);
    boolean up = Keywords.matches("up", words.get(1));
    if (!up && !Keywords.matches("down", words.get(1))) {
      throw CommandFailure.plain(1, "unexpected argument: '" + words.get(1) + "'");
    }
    UpdateNodesBuilder update = UpdateNodesBuilder.builder().nodes("");
    update.order(powerOrder(up, words.get(2)));
    int place = Keywords.matches("asap|force", words.get(2)) ? 3 : 2;
    if (place == words.size()) {
      throw CommandFailure.plain(1, "Mandatory argument {ALL|<NodeList>|<NodeSet>} missing");
    }
    update.nodes(words.get(place));
    for (String word : words.subList(place + 1, words.size())) {
      readPowerOption(update, up, word);
    }
    session.connect("scontrol_power_nodes error:", controller -> controller.ask(update.build()));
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

  private static void readPowerOption(UpdateNodesBuilder update, boolean up, String word) {
    KeyValueWord setting =
        KeyValueWord.parse(word)
            .filter(given -> !given.value().isEmpty())
            .orElseThrow(() -> CommandFailure.plain(1, "invalid argument: '" + word + "'"));
    if (Keywords.matches("Action", setting.key())) {
      update.action(setting.value());
      return;
    }
    if (!Keywords.matches("Reason", setting.key())) {
      throw CommandFailure.plain(1, "unexpected argument:'" + word + "'");
    }
    if (up) {
      throw CommandFailure.plain(1, "Reason only allowed for scontrol power down operation");
    }
    update.reason(setting.value());
  }

  private static void setState(UpdateNodesBuilder update, KeyValueWord setting) {
    NodeOrder order =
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
                            + "\nNot all states are valid given a node's prior state"));
    update.order(order);
  }

  private static void setResumeAfter(UpdateNodesBuilder update, KeyValueWord setting) {
    update.resumeAfter(
        setting.value().equals("-1") ? SlurmTime.INFINITE : number(setting, "ResumeAfter"));
  }

  private static long number(KeyValueWord setting, String name) {
    Long number = Longs.tryParse(setting.value());
    if (number == null || number < 0 || number >= NUMBER_LIMIT) {
      throw CommandFailure.error("Invalid value " + setting.word() + " for " + name);
    }
    return number;
  }

  static CpuBind cpuBind(KeyValueWord setting) {
    if (Words.of(setting.value()).stream().anyMatch(word -> Keywords.matches("v|verbose", word))) {
      throw new NotModelledException("scontrol update " + setting.word());
    }
    return CpuBind.parse(setting.value())
        .orElseThrow(() -> CommandFailure.error("Invalid input " + setting.word()));
  }
}
