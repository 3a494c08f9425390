package ctldsim.runner.check;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.format.SlurmTime;
import java.util.List;
import java.util.Optional;
import java.util.function.LongPredicate;
import java.util.stream.Stream;

/**
 * Jobs get no time limit, or one beyond bf_window, so backfill cannot keep nodes free for a waiting
 * job.
 */
final class BackfillBlind {
  private BackfillBlind() {}

  static Stream<Finding> findIn(CheckedSite site) {
    SlurmConf conf = site.conf();
    long window = conf.number(ConfWord.BF_WINDOW);
    long planned = window * 60 + conf.number(ConfWord.BF_RESOLUTION);
    if (conf.text(ConfKey.SCHEDULER_TYPE).orElseThrow().endsWith("builtin")
        || conf.number(ConfWord.BF_INTERVAL) < 0
        || conf.list(ConfKey.JOB_SUBMIT_PLUGINS).stream()
            .anyMatch(name -> name.endsWith("require_timelimit"))) {
      return Stream.empty();
    }
    return Stream.concat(
        finding(
            site,
            limit -> limit == SlurmTime.INFINITE,
            Finding.Severity.WARNING,
            "has no limit in %s. Backfill cannot tell when its nodes come free, so it plans no start for a large job, and small jobs overtake that one for ever."),
        finding(
            site,
            limit -> limit != SlurmTime.INFINITE && limit > planned,
            Finding.Severity.NOTE,
            "gets a limit beyond bf_window="
                + window
                + " minutes in %s. Backfill plans no start that far ahead, so small jobs can keep overtaking a large one."));
  }

  /**
   * The {@code consequence} has a {@code %s} for the partitions whose usual limit {@code
   * isTooLong}.
   */
  private static Stream<Finding> finding(
      CheckedSite site, LongPredicate isTooLong, Finding.Severity severity, String consequence) {
    SlurmConf conf = site.conf();
    List<PartitionConf> partitions =
        conf.partitions().stream()
            .filter(
                partition ->
                    isTooLong.test(partition.usualTimeLimit()) && holdsTwoJobs(site, partition))
            .toList();
    if (partitions.isEmpty()) {
      return Stream.empty();
    }
    long window = conf.number(ConfWord.BF_WINDOW);
    boolean mayBeSetElsewhere =
        conf.isSet(ConfKey.JOB_SUBMIT_PLUGINS) || conf.has(ConfWord.ENFORCE_LIMITS);
    return Stream.of(
        new Finding(
            "backfill-blind",
            severity,
            partitions.get(0).location(),
            "A job without --time "
                + consequence.replace("%s", CheckedSite.partitionNames(partitions))
                + (mayBeSetElsewhere ? " A MaxWall or a job submit plugin may prevent this." : ""),
            "Give the partition a DefaultTime or a MaxTime within bf_window, such as DefaultTime="
                + (window < 4 * 60 ? Long.toString(window) : "4:00:00"),
            () ->
                partitions.stream()
                    .filter(CheckedSite::isOpen)
                    .flatMap(partition -> proof(site, partition).stream())));
  }

  private static boolean holdsTwoJobs(CheckedSite site, PartitionConf partition) {
    return (partition.nodes().size() > 1 && partition.maxNodes() > 1)
        || site.nodesOf(partition).anyMatch(node -> site.isShared(partition, node));
  }

  private static Optional<Proof> proof(CheckedSite site, PartitionConf partition) {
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
    Proof proof = new Proof(site, "A long small job overtakes a large one in " + partition.name());
    return Optional.of(
        proof
            .submit(new CheckedSite.Target(partition, nodes.get(0)), small)
            .await(proof.jobIs(1, "RUNNING"))
            .submit(partition, nodes, "-N" + nodes.size() + " --exclusive", "sleep 60")
            .submit(new CheckedSite.Target(partition, nodes.get(nodes.size() - 1)), small)
            .await(proof.jobIs(3, "RUNNING"))
            .within(site.conf().number(ConfWord.BF_INTERVAL))
            .say("The large job now waits for a job that came after it.")
            .run("scancel " + proof.job(1))
            .advance(Math.min(3_600, partition.usualTimeLimit() / 2))
            .expect(proof.jobIs(2, "PENDING")));
  }
}
