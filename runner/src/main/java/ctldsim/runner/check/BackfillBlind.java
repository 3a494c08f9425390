package ctldsim.runner.check;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Jobs get no time limit, so backfill cannot keep nodes free for a waiting job. */
final class BackfillBlind {
  private BackfillBlind() {}

  static Stream<Finding> findIn(Site site) {
    SlurmConf conf = site.conf();
    List<PartitionConf> partitions =
        conf.partitions().stream()
            .filter(
                partition ->
                    partition.defaultTime().orElse(partition.maxTime()) == SlurmTime.INFINITE
                        && holdsTwoJobs(site, partition))
            .toList();
    if (partitions.isEmpty()
        || !conf.text(ConfKey.SCHEDULER_TYPE).orElse("").endsWith("backfill")
        || conf.options(ConfKey.SCHEDULER_PARAMETERS).number("bf_interval", 0) < 0
        || conf.options(ConfKey.JOB_SUBMIT_PLUGINS).has("require_timelimit")) {
      return Stream.empty();
    }
    boolean mayBeSetElsewhere =
        conf.isSet(ConfKey.JOB_SUBMIT_PLUGINS)
            || conf.options(ConfKey.ACCOUNTING_STORAGE_ENFORCE).has("limits");
    return Stream.of(
        new Finding(
            "backfill-blind",
            Finding.Severity.WARNING,
            partitions.get(0).location(),
            "A job without --time has no limit in "
                + Site.partitionNames(partitions)
                + ". Backfill cannot tell when its nodes come free, so it plans no start for a large job, and small jobs overtake that one for ever."
                + (mayBeSetElsewhere ? " A MaxWall or a job submit plugin may prevent this." : ""),
            "Give the partition a DefaultTime or a MaxTime within bf_window, such as DefaultTime=4:00:00",
            () ->
                partitions.stream()
                    .filter(Site::isOpen)
                    .flatMap(partition -> proof(site, partition).stream())));
  }

  private static boolean holdsTwoJobs(Site site, PartitionConf partition) {
    return (partition.nodes().size() > 1 && partition.maxNodes() > 1)
        || site.nodesOf(partition).anyMatch(node -> site.isShared(partition, node));
  }

  private static Optional<Proof> proof(Site site, PartitionConf partition) {
    List<NodeConf> nodes =
        site.nodesOf(partition)
            .filter(site::runsJobs)
            .limit(Math.min(2, partition.maxNodes()))
            .toList();
    if (nodes.isEmpty()) {
      return Optional.empty();
    }
    // On a single node the small jobs must leave memory to each other.
    String small = nodes.size() == 1 ? "-n1 --mem=1" : "-n1";
    Proof proof =
        new Proof(site, "An endless small job overtakes a large one in " + partition.name());
    return Optional.of(
        proof
            .submit(new Site.Venue(partition, nodes.get(0)), small)
            .await(proof.jobIs(1, "RUNNING"))
            .submit(partition, nodes, "-N" + nodes.size() + " --exclusive", "sleep 60")
            .submit(new Site.Venue(partition, nodes.get(nodes.size() - 1)), small)
            .await(proof.jobIs(3, "RUNNING"))
            .within(site.conf().options(ConfKey.SCHEDULER_PARAMETERS).number("bf_interval", 0))
            .say("The large job now waits for a job that came after it.")
            .run("scancel " + proof.job(1))
            .advance(3_600)
            .expect(proof.jobIs(2, "PENDING")));
  }
}
