package ctldsim.commands.scontrol;

import com.google.common.base.Ascii;
import ctldsim.commands.CommandFailure;
import ctldsim.protocol.partition.CreatePartition;
import ctldsim.protocol.partition.DeletePartition;
import ctldsim.protocol.partition.UpdatePartition;
import java.util.List;

/** Creates, updates and deletes partitions. */
final class PartitionOrders {
  private PartitionOrders() {}

  static void update(ScontrolRun session, List<String> words) {
    PartitionKeys given = new PartitionKeys(session.run, words);
    if (given.settings().isEmpty()) {
      throw CommandFailure.error("No changes specified");
    }
    UpdatePartition request = new UpdatePartition(given.name(), given.settings());
    session.connect("slurm_update error: ", controller -> controller.ask(request));
  }

  static void create(ScontrolRun session, List<String> words) {
    PartitionKeys given = new PartitionKeys(session.run, words);
    if (Ascii.equalsIgnoreCase(given.name(), "default")) {
      throw CommandFailure.error("PartitionName cannot be \"DEFAULT\".");
    }
    CreatePartition request = new CreatePartition(given.name(), given.settings());
    session.connect("Error creating the partition: ", controller -> controller.ask(request));
  }

  static void delete(ScontrolRun session, String firstWord, String name) {
    session.connect(
        "delete_partition " + firstWord + ": ",
        controller -> controller.ask(new DeletePartition(name)));
  }
}
