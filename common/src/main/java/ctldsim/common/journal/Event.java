package ctldsim.common.journal;

import java.util.List;
import java.util.Optional;

/** An immutable change of state. Its text is made only when someone asks for it. */
public interface Event {
  /** What happened and why, for people, such as "job 1 is requeued: node1 failed". */
  String describe();

  /** What Slurm writes to its log for this event. */
  default List<String> logLines() {
    return List.of();
  }

  /** The node whose slurmd writes {@link #logLines}, or empty for the controller. */
  default Optional<String> logOwner() {
    return Optional.empty();
  }

  default boolean concernsJob(long jobId) {
    return false;
  }

  default boolean concernsNode(String nodeName) {
    return false;
  }
}
