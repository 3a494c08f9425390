package ctldsim.nodesim.event;

import ctldsim.common.journal.Event;
import ctldsim.nodesim.machine.MachineState;

/**
 * A machine has really changed, whatever the controller believes. A node can have two machines at
 * once, while the older one stops.
 *
 * @param price of one of its hours
 */
public record MachineChanged(
    String node, Change change, MachineState before, MachineState after, double price)
    implements Event {
  /** What happened to the machine. */
  public enum Change {
    LONG_UP("has long been up"),
    BOOTING("begins to boot"),
    NEVER_BOOTS("begins a boot that will never end"),
    UP("is up"),
    HANGS("hangs"),
    CONTINUES("continues"),
    NOTICE("gets notice that it will be reclaimed"),
    RECLAIMED("is reclaimed"),
    STOPPING("begins to shut down"),
    REBOOTS("goes down for a reboot"),
    OUTLIVES("fails to shut down"),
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
