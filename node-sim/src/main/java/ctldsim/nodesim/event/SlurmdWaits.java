package ctldsim.nodesim.event;

import java.util.List;

/** slurmd cannot start until a device file appears. */
public record SlurmdWaits(String node, String file) implements SlurmdEvent {
  @Override
  public String describe() {
    return "slurmd on " + node + " waits for " + file + ", which the machine lacks";
  }

  @Override
  public List<String> logLines() {
    return List.of("error: Waiting for gres.conf file " + file);
  }
}
