package ctldsim.nodesim.event;

import com.google.common.collect.ImmutableList;
import java.util.List;

/** slurmd has refused to start. The controller hears nothing of it. */
public record SlurmdDied(String node, ImmutableList<String> remarks, String cause)
    implements SlurmdEvent {
  @Override
  public String describe() {
    return "slurmd on " + node + " dies: " + cause;
  }

  @Override
  public List<String> logLines() {
    return ImmutableList.<String>builder().addAll(remarks).add("fatal: " + cause).build();
  }
}
