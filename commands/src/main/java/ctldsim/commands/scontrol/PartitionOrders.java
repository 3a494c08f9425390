package ctldsim.commands.scontrol;

import com.google.common.base.Ascii;
import ctldsim.commands.CommandFailure;
import ctldsim.controller.Controller;
import ctldsim.controller.admin.PartitionChanges;
import java.util.List;

/** Creates, updates and deletes partitions. */
final class PartitionOrders {
  private PartitionOrders() {}

  static void update(ScontrolRun session, List<String> words) {
    List<KeyValueWord> settings = PartitionKeys.read(session.run, words);
    if (settings.size() < 2) {
      throw CommandFailure.error("No changes specified");
    }
    session.call(
        "slurm_update error: ",
        controller ->
            changes(session, controller)
                .update(
                    session.run.user(),
                    PartitionKeys.nameIn(settings),
                    conf -> PartitionKeys.apply(controller.context(), conf, settings)));
  }

  static void create(ScontrolRun session, List<String> words) {
    List<KeyValueWord> settings = PartitionKeys.read(session.run, words);
    String name = PartitionKeys.nameIn(settings);
    if (Ascii.equalsIgnoreCase(name, "default")) {
      throw CommandFailure.error("PartitionName cannot be \"DEFAULT\".");
    }
    session.call(
        "Error creating the partition: ",
        controller ->
            changes(session, controller)
                .create(
                    session.run.user(),
                    name,
                    conf -> PartitionKeys.apply(controller.context(), conf, settings)));
  }

  static void delete(ScontrolRun session, String firstWord, String name) {
    session.call(
        "delete_partition " + firstWord + ": ",
        controller -> changes(session, controller).delete(session.run.user(), name));
  }

  private static PartitionChanges changes(ScontrolRun session, Controller controller) {
    return new PartitionChanges(controller.context(), session.run.cluster().accountingDatabase());
  }
}
