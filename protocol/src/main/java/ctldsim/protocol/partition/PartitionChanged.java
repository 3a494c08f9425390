package ctldsim.protocol.partition;

import ctldsim.common.conf.PartitionConf;
import ctldsim.common.journal.Event;
import org.jspecify.annotations.Nullable;

/** A partition was created, updated or deleted; {@code after} is null for the last. */
public record PartitionChanged(String name, @Nullable PartitionConf after) implements Event {
  @Override
  public String describe() {
    return "partition "
        + name
        + (after == null ? " is deleted" : " is updated, and " + after.state());
  }
}
