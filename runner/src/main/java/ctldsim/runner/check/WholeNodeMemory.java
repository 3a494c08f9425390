package ctldsim.runner.check;

import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.MemorySpec;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.PartitionConf;
import ctldsim.runner.scenario.Condition;
import ctldsim.runner.scenario.ExpectedResult;
import java.util.List;
import java.util.stream.Stream;

/** Memory is allocated and has no default, so one small job fills a node. */
final class WholeNodeMemory {
  private WholeNodeMemory() {}

  static Stream<Finding> findIn(CheckedSite site) {
    List<PartitionConf> partitions =
        site.conf().partitions().stream()
            .filter(
                partition ->
                    lacksDefault(site, partition)
                        && sharedNodes(site, partition).findAny().isPresent())
            .toList();
    if (partitions.isEmpty()) {
      return Stream.empty();
    }
    return Stream.of(
        new Finding(
            "whole-node-memory",
            Finding.Severity.WARNING,
            partitions.get(0).location(),
            "Memory is allocated to jobs, and there is no default for it in "
                + CheckedSite.partitionNames(partitions)
                + ". A job that names no memory takes all of its node's, and the other CPUs stay idle."
                + (site.conf().isSet(ConfKey.JOB_SUBMIT_PLUGINS)
                    ? " A job submit plugin may prevent this."
                    : ""),
            fix(site, partitions.stream().flatMap(partition -> sharedNodes(site, partition))),
            () ->
                partitions.stream()
                    .filter(CheckedSite::isOpen)
                    .flatMap(partition -> proofs(site, partition))));
  }

  private static boolean lacksDefault(CheckedSite site, PartitionConf partition) {
    return site.selectParameters(partition).contains("_MEMORY")
        && site.conf().defaultMemory(partition).isEmpty();
  }

  /** Under a lower maximum, a job that names no memory does not get all of it. */
  private static boolean mayBeFilled(CheckedSite site, PartitionConf partition, NodeConf node) {
    return site.conf()
        .maxMemory(partition)
        .map(most -> most.per() == MemorySpec.Per.NODE && most.mebibytes() >= usableMemory(node))
        .orElse(true);
  }

  /** Where GPUs bring a default of their own, the nodes that have them are left out. */
  private static Stream<NodeConf> sharedNodes(CheckedSite site, PartitionConf partition) {
    boolean perGpu =
        partition.defMemPerGpu().orElse(site.conf().number(ConfKey.DEF_MEM_PER_GPU)) > 0;
    return site.nodesOf(partition)
        .filter(
            node ->
                site.isShared(partition, node)
                    && mayBeFilled(site, partition, node)
                    && !(perGpu && node.gpus() > 0));
  }

  private static String fix(CheckedSite site, Stream<NodeConf> nodes) {
    long perCpu = nodes.mapToLong(node -> usableMemory(node) / node.cpus()).min().orElseThrow();
    // Slurm ignores DefMemPerCPU beside a DefMemPerNode, even one of 0.
    String rival = site.conf().isSet(ConfKey.DEF_MEM_PER_NODE) ? " in place of DefMemPerNode" : "";
    return perCpu == 0
        ? "Give each node its RealMemory, and set DefMemPerCPU" + rival
        : "Set DefMemPerCPU=" + perCpu + rival + ", which every CPU of these nodes can have";
  }

  private static long usableMemory(NodeConf node) {
    return node.realMemory() - node.memSpecLimit();
  }

  private static Stream<Proof> proofs(CheckedSite site, PartitionConf partition) {
    return sharedNodes(site, partition)
        .filter(site::runsJobs)
        .limit(1)
        .map(node -> proof(site, new CheckedSite.Target(partition, node)));
  }

  private static Proof proof(CheckedSite site, CheckedSite.Target target) {
    NodeConf node = target.node();
    Proof proof = new Proof(site, "A job of one task keeps a second one off " + node.name());
    return proof
        .submit(target, "-n1")
        .await(proof.jobIs(1, "RUNNING"))
        .run("scontrol show node " + Proof.word(node.name()))
        .giving(ExpectedResult.containing("AllocMem=" + usableMemory(node) + " "))
        .submit(target, "-n1")
        .await(Condition.jobIs(proof.job(2), "PENDING", "Resources", /* restarts= */ null));
  }
}
