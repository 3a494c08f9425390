package ctldsim.simulation.snapshot;

import com.google.common.primitives.Ints;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.process.User;
import ctldsim.common.process.Users;
import ctldsim.protocol.reservation.Reservation;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/**
 * Finds the user of a job's record. No file lists Unix groups, but a job that was let into a
 * partition or a reservation proves that its user is in one of theirs.
 */
record JobOwners(
    Users users, Map<String, PartitionConf> partitions, Map<String, Reservation> reservations) {
  User of(ShowRecord job) {
    String printed = job.get("UserId");
    String name = nameIn(printed);
    Integer uid = Ints.tryParse(printed.substring(name.length()).replace("(", "").replace(")", ""));
    User user = uid == null || uid == 0 ? users.named(name) : users.named(name, uid);
    job.find("GroupId").ifPresent(group -> requireOneOf(List.of(nameIn(group)), user.name()));
    if (!job.find("Reason").orElse("").startsWith("uid_")) {
      for (String partition : job.list("Partition")) {
        Optional.ofNullable(partitions.get(partition))
            .ifPresent(conf -> requireOneOf(conf.allowGroups(), name));
      }
    }
    job.list("Reservation").stream()
        .flatMap(named -> Stream.ofNullable(reservations.get(named)))
        .forEach(own -> requireOneOf(own.groups(), name));
    return users.named(name);
  }

  /** What precedes the number in {@code ada(1500)}. */
  private static String nameIn(String printed) {
    return printed.contains("(") ? printed.substring(0, printed.lastIndexOf('(')) : printed;
  }

  private void requireOneOf(List<String> groups, String user) {
    if (!groups.isEmpty() && !users.named(user).isInAnyOf(groups)) {
      users.join(user, groups.get(0));
    }
  }
}
