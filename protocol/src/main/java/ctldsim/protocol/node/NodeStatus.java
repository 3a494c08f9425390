package ctldsim.protocol.node;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node's state at one moment, apart from what its jobs make of it. */
public record NodeStatus(
    BaseState base, ImmutableSet<NodeFlag> flags, @Nullable NodeReason reason) {
  /** The reason that SlurmdTimeout gives a node. */
  public static final String SILENCE = "Not responding";

  public boolean has(NodeFlag flag) {
    return flags.contains(flag);
  }

  public boolean isDown() {
    return base == BaseState.DOWN;
  }

  /** Whether its machine is off, or on its way up or down. */
  public boolean isInPowerCycle() {
    return has(NodeFlag.POWERED_DOWN) || has(NodeFlag.POWERING_UP) || has(NodeFlag.POWERING_DOWN);
  }

  /** Whether a reboot has been asked for, or is under way. */
  public boolean isMarkedForReboot() {
    return has(NodeFlag.REBOOT_REQUESTED) || has(NodeFlag.REBOOT_ISSUED);
  }

  public NodeStatus withoutReboot() {
    return without(NodeFlag.REBOOT_REQUESTED, NodeFlag.REBOOT_ISSUED);
  }

  /** Whether a job placed here would wait for a boot. */
  public boolean awaitsBoot() {
    return has(NodeFlag.POWERED_DOWN) || has(NodeFlag.POWERING_UP);
  }

  /** Whether the scheduler may place jobs here. A node that is off or booting may be used. */
  public boolean isAvailable() {
    return base == BaseState.IDLE
        && !isDrained()
        && !has(NodeFlag.INVALID_REG)
        && !has(NodeFlag.POWERING_DOWN)
        && (!has(NodeFlag.NOT_RESPONDING) || awaitsBoot());
  }

  public NodeStatus withBase(BaseState next) {
    return new NodeStatus(next, flags, reason);
  }

  public NodeStatus with(NodeFlag... added) {
    Set<NodeFlag> next = copyOfFlags();
    Collections.addAll(next, added);
    return new NodeStatus(base, Sets.immutableEnumSet(next), reason);
  }

  public NodeStatus without(NodeFlag... removed) {
    Set<NodeFlag> next = copyOfFlags();
    for (NodeFlag flag : removed) {
      next.remove(flag);
    }
    return new NodeStatus(base, Sets.immutableEnumSet(next), reason);
  }

  public NodeStatus withReason(@Nullable NodeReason next) {
    return new NodeStatus(base, flags, next);
  }

  /** With the text of {@code added} joined to any reason that it has. */
  public NodeStatus withAddedReason(NodeReason added) {
    String text = added.text();
    String old = reason == null ? text : reason.text();
    return withReason(
        new NodeReason(old.contains(text) ? old : old + " : " + text, added.user(), added.time()));
  }

  /** A node that is in service has no reason. */
  public NodeStatus withoutStaleReason() {
    return isDown() || isDrained() ? this : withReason(null);
  }

  /** With {@code why} as its reason, unless it has one other than "Not responding". */
  public NodeStatus blamedOn(NodeReason why) {
    return reason == null || wasSilent() ? withReason(why) : this;
  }

  /**
   * Whether its reason is that of a timeout. Slurm too goes by the text, so an administrator can
   * type it: see scenarios/failures/typed-not-responding-reason-returns-node.yaml.
   */
  public boolean wasSilent() {
    return reason != null && reason.text().equals(SILENCE);
  }

  /** Drained by the controller itself. */
  public NodeStatus drained(NodeReason why) {
    return with(NodeFlag.DRAIN).blamedOn(why);
  }

  /** Whether DRAIN or FAIL keeps new jobs away. */
  public boolean isDrained() {
    return has(NodeFlag.DRAIN) || has(NodeFlag.FAIL);
  }

  private Set<NodeFlag> copyOfFlags() {
    Set<NodeFlag> copy = EnumSet.noneOf(NodeFlag.class);
    copy.addAll(flags);
    return copy;
  }

  /** The base state, then the flags. */
  public ImmutableList<String> words() {
    ImmutableList.Builder<String> words = ImmutableList.builderWithExpectedSize(1 + flags.size());
    words.add(base.name());
    for (NodeFlag flag : flags) {
      words.add(flag.name());
    }
    return words.build();
  }

  /** Such as {@code IDLE+CLOUD+POWERED_DOWN}. */
  public String text() {
    return String.join("+", words());
  }
}
