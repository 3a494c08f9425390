package ctldsim.runner.check;

import com.google.common.collect.Streams;
import ctldsim.common.conf.PartitionConf;
import java.util.List;
import java.util.stream.Stream;

/** A QOS that a partition names, and that the site's accounts do not have. */
final class UnknownQos {
  private UnknownQos() {}

  static Stream<Finding> findIn(CheckedSite site) {
    return site.conf().partitions().stream()
        .flatMap(
            partition ->
                Streams.concat(
                    finding(
                        site,
                        partition,
                        "QOS",
                        Stream.ofNullable(partition.qos()),
                        Finding.Severity.ERROR,
                        "slurmctld does not start."),
                    finding(
                        site,
                        partition,
                        "AllowQos",
                        partition.allowQos().stream(),
                        Finding.Severity.WARNING,
                        "No job can use the partition under that name."),
                    finding(
                        site,
                        partition,
                        "DenyQos",
                        partition.denyQos().stream(),
                        Finding.Severity.WARNING,
                        "That name keeps no job out.")));
  }

  private static Stream<Finding> finding(
      CheckedSite site,
      PartitionConf partition,
      String key,
      Stream<String> named,
      Finding.Severity severity,
      String consequence) {
    List<String> missing = named.filter(site.database()::lacksQos).toList();
    if (missing.isEmpty()) {
      return Stream.empty();
    }
    String names = String.join(",", missing);
    return Stream.of(
        new Finding(
            "unknown-qos",
            severity,
            partition.location(),
            "Partition "
                + partition.name()
                + " has "
                + key
                + "="
                + names
                + ", and the site has no such QOS. "
                + consequence,
            "Correct the name, or run sacctmgr add qos " + names));
  }
}
