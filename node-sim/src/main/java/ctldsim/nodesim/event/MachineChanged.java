package ctldsim.nodesim.event;

import ctldsim.common.journal.Event;

/** A machine has really changed, whatever the controller believes. */
public record MachineChanged(String node, Change change) implements Event {
  /** The turns in a machine's life. */
  public enum Change {
    BOOTING("begins to boot"),
    NEVER_BOOTS("will never come up"),
    UP("is up"),
    OFF("is switched off"),
    VANISHED("vanishes");

    private final String phrase;

    Change(String phrase) {
      this.phrase = phrase;
    }
  }

  @Override
  public String describe() {
    return "the machine " + node + " " + change.phrase;
  }

  @Override
  public boolean concernsNode(String nodeName) {
    return node.equals(nodeName);
  }
}
