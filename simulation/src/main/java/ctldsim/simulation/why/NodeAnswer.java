package ctldsim.simulation.why;

import com.google.common.collect.Lists;
import ctldsim.commands.sinfo.NodeStateText;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.version.Behaviour;
import ctldsim.protocol.explain.ExplainNode;
import ctldsim.protocol.explain.NodeExplanation;
import ctldsim.protocol.node.BaseState;
import ctldsim.protocol.node.NodeChanged;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
import ctldsim.simulation.why.EventIndex.NumberedEntry;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;

/** What the controller believes of a node, beside what the machine really is. */
final class NodeAnswer {
  private final WhySources sources;
  private final NodeExplanation known;
  private final NodeView node;
  private final NodeStatus shown;
  private final List<String> sentences = new ArrayList<>();

  private NodeAnswer(WhySources sources, NodeExplanation known) {
    this.sources = sources;
    this.known = known;
    this.node = known.view();
    this.shown = node.status();
  }

  static Optional<Answer> of(WhySources sources, String name) {
    if (sources.controller().isPresent()) {
      return sources
          .ask(new ExplainNode(name))
          .map(node -> new NodeAnswer(sources, node).answer())
          .or(() -> DynamicNode.absent(sources, name));
    }
    if (!sources.machines().has(name)) {
      return Optional.empty();
    }
    String reality =
        sources.conf().nodes().stream()
            .filter(node -> node.name().equals(name))
            .findFirst()
            .map(node -> reality(sources, node))
            .orElseGet(() -> RealNode.state(sources, name));
    return Optional.of(
        new Answer(
            "Node " + name + " has no state, because the controller is down.",
            List.of(
                "The controller finds the node's last state in its StateSaveLocation when it starts.",
                reality),
            Causes.ofNode(sources.events(), name)));
  }

  private Answer answer() {
    sentences.add("The controller believes that " + belief() + ".");
    explainOutage();
    known.unknownDevices().forEach(this::explainDevices);
    explainFlags();
    explainJobs();
    new PowerTimers(sources, known).sentence().ifPresent(sentences::add);
    sentences.addAll(new NodeMaintenance(sources, node).sentences());
    explainSilence();
    sentences.add(reality(sources, node.conf()));
    sources.machines().explainNode(node.name()).ifPresent(rails -> sentences.add(rails + "."));
    explainWayOut();
    return new Answer(
        "Node "
            + node.name()
            + " is "
            + shown.text()
            + ", which sinfo shows as "
            + NodeStateText.compact(shown)
            + ".",
        sentences,
        Causes.ofNode(sources.events(), node.name()));
  }

  private static String reality(WhySources sources, NodeConf node) {
    return RealNode.state(sources, node.name())
        + RealNode.gpus(sources, node).map(gpus -> " " + gpus).orElse("");
  }

  private String belief() {
    String machine;
    if (shown.base() == BaseState.FUTURE) {
      machine = "it does not exist yet, by State=FUTURE";
    } else if (shown.has(NodeFlag.REBOOT_ISSUED)) {
      machine = "it is rebooting";
    } else if (shown.has(NodeFlag.POWERING_UP)) {
      machine = "it is booting";
    } else if (shown.has(NodeFlag.POWERING_DOWN)) {
      machine = "it is shutting down";
    } else if (shown.has(NodeFlag.POWERED_DOWN)) {
      machine = "it is off";
    } else if (shown.has(NodeFlag.NOT_RESPONDING)) {
      machine = "it does not answer";
    } else {
      machine =
          known.registration() != null
              ? "it is up"
              : "it is what its NodeName line says, though it has never registered";
    }
    return machine
        + (known.takesJobs() ? ", and may place jobs on it" : ", and places no new job on it");
  }

  private void explainOutage() {
    if (shown.isDown()) {
      explainOnset("DOWN", NodeStatus::isDown);
    }
    if (shown.isDrained() || shown.has(NodeFlag.INVALID_REG)) {
      explainOnset(
          shown.isDrained() ? "drained" : "invalid",
          status -> shown.isDrained() ? status.isDrained() : status.has(NodeFlag.INVALID_REG));
    }
    if (!known.takesJobs() && shown.isAvailable() && shown.has(NodeFlag.NOT_RESPONDING)) {
      sentences.add(
          "It was NOT_RESPONDING when it was resumed or when the controller started, so it takes no"
              + " job until it registers or has been powered down again.");
    }
    NodeReason reason = shown.reason();
    if (reason != null) {
      sentences.add("Its reason is \"" + reason.text() + "\".");
    }
    if (shown.isDrained() || shown.has(NodeFlag.INVALID_REG)) {
      sentences.add("Declared by its NodeName line: " + declared() + ".");
      sentences.add(
          Optional.ofNullable(known.registration())
              .map(report -> "Reported by its slurmd: " + reported(report) + ".")
              .orElse("Its slurmd has reported nothing."));
    }
  }

  private void explainDevices(NodeExplanation.UnknownDevices unknown) {
    sentences.add(
        "The controller does not know its "
            + unknown.gres()
            + " devices, for which its own gres.conf names no File=. "
            + (unknown.foundNone() && sources.version().has(Behaviour.FILELESS_GPUS_COUNT_AS_ZERO)
                ? "Slurm "
                    + sources.version().label()
                    + " takes that for a count of 0, so a first registration looks like a change of count."
                : "A job that is placed here holds only a count."));
  }

  private void explainOnset(String word, Predicate<NodeStatus> holds) {
    Optional<NumberedEntry> onset =
        EventIndex.last(
            sources.events().ofNode(node.name()),
            NodeChanged.class,
            change -> holds.test(change.after()) && !holds.test(change.before()));
    sentences.add(
        onset
            .map(
                entry ->
                    "It has been "
                        + word
                        + " since "
                        + sources.time(entry.time())
                        + ": "
                        + Causes.text(entry)
                        + ".")
            .orElse("It is " + word + " by the State= of its NodeName line."));
  }

  private String declared() {
    NodeConf conf = node.conf();
    return shape(
        conf.cpus(),
        conf.realMemory(),
        conf.tmpDisk(),
        conf.gres().stream()
            .map(spec -> GresSpec.label(spec.name(), spec.type()) + ":" + spec.count())
            .toList());
  }

  private String reported(NodeMessage.Registration report) {
    List<String> gres = new ArrayList<>();
    for (GresInventory found : report.gres()) {
      Map<String, Long> byType = new LinkedHashMap<>();
      found
          .devices()
          .forEach(
              device ->
                  byType.merge(
                      GresSpec.label(found.name(), device.type()), device.capacity(), Long::sum));
      if (byType.isEmpty()) {
        byType.put(found.name(), found.count());
      }
      byType.forEach((label, count) -> gres.add(label + ":" + count));
    }
    return shape(
        report.hardware().cpus(), report.hardware().memory(), report.hardware().tmpDisk(), gres);
  }

  private static String shape(int cpus, long memory, long tmpDisk, List<String> gres) {
    return "CPUs="
        + cpus
        + " RealMemory="
        + memory
        + (tmpDisk == 0 ? "" : " TmpDisk=" + tmpDisk)
        + (gres.isEmpty() ? "" : " Gres=" + String.join(",", gres));
  }

  private void explainFlags() {
    for (NodeFlag flag : shown.flags()) {
      switch (flag) {
        case COMPLETING -> sentences.add("A job is still leaving it, by KillWait and any Epilog.");
        case POWER_DOWN ->
            sentences.add("It is to be passed to SuspendProgram as soon as it has no job.");
        case DYNAMIC_NORM -> sentences.add(DynamicNode.origin(sources, node));
        case DYNAMIC_FUTURE ->
            sentences.add(
                "The machine "
                    + node.notes().hostname()
                    + " has taken it with slurmd -F. State=FUTURE frees it for another.");
        case MAINTENANCE, RESERVED ->
            sentences.add(
                node.reservation() == null
                    ? "Its reservation has just ended."
                    : "Reservation "
                        + node.reservation()
                        + " has it. See scontrol show reservation "
                        + node.reservation()
                        + ".");
        case PLANNED ->
            sentences.add(
                "Backfill keeps it for "
                    + plannedJobs()
                    + ", and lets only a job that ends in time use it.");
        default -> {}
      }
    }
  }

  private String plannedJobs() {
    List<String> jobs = Lists.transform(known.plannedJobs(), Phrases::job);
    return jobs.isEmpty() ? "a waiting job" : Phrases.list(jobs);
  }

  private void explainJobs() {
    if (!node.jobs().isEmpty()) {
      sentences.add(
          "It is given to "
              + Phrases.list(Lists.transform(known.jobs(), Phrases::job))
              + ", which takes up "
              + node.allocatedCpus()
              + " of its CPUs="
              + node.conf().cpus()
              + ".");
    }
  }

  private void explainSilence() {
    if (!shown.isInPowerCycle()
        && !shown.isDown()
        && !shown.has(NodeFlag.INVALID_REG)
        && shown.base() != BaseState.FUTURE) {
      sentences.add(
          sources.conf().seconds(ConfKey.SLURMD_TIMEOUT) == 0
              ? "With SlurmdTimeout=0, silence never sets it DOWN."
              : "It is set DOWN if its slurmd is silent for "
                  + sources.setting(ConfKey.SLURMD_TIMEOUT, " seconds")
                  + ".");
    }
  }

  private void explainWayOut() {
    String update = "scontrol update NodeName=" + node.name() + " State=";
    if (shown.has(NodeFlag.INVALID_REG) && !shown.has(NodeFlag.POWERING_DOWN)) {
      sentences.add(
          "The way out: make the machine, gres.conf and the NodeName line agree. Only a valid registration or a power-down clears INVALID_REG, so "
              + (shown.has(NodeFlag.CLOUD) && sources.conf().savesPower()
                  ? "run: " + update + "POWER_DOWN_FORCE"
                  : "restart its slurmd, and then run: " + update + "RESUME"));
    } else if (returnsAfterReboot()) {
      sentences.add(
          "The way out: wait for the reboot"
              + (shown.has(NodeFlag.REBOOT_ISSUED)
                  ? "."
                  : ", or run: scontrol cancel_reboot " + node.name()));
    } else if (shown.isDown() || shown.isDrained()) {
      if (shown.isDown()) {
        sentences.add(
            "Whether a registration alone ends DOWN is set by "
                + sources.setting(ConfKey.RETURN_TO_SERVICE)
                + ".");
      }
      sentences.add("The way out: " + update + "RESUME");
    }
  }

  private boolean returnsAfterReboot() {
    return shown.isMarkedForReboot()
        && (shown.isDown() || shown.isDrained())
        && NodeMaintenance.returnsToService(node);
  }
}
