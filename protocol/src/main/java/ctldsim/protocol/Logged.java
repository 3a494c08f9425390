package ctldsim.protocol;

import ctldsim.common.journal.Event;
import java.util.List;

/** A line of the controller's log that goes with no change of a job or a node. */
public record Logged(String line) implements Event {
  @Override
  public String describe() {
    return line;
  }

  @Override
  public List<String> logLines() {
    return List.of(line);
  }
}
