package ctldsim.controller.job;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import ctldsim.protocol.job.Sizing;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import org.jspecify.annotations.Nullable;

/**
 * What the schedulers left in a waiting job's record when they last tried it. Commands show these
 * values, no decision reads them, and a restart forgets them.
 */
public final class LastTrial {
  private @Nullable String partition;
  private ImmutableList<String> listedPartitions = ImmutableList.of();
  private @Nullable Sizing sizing;
  private ImmutableList<String> triedOnNodes = ImmutableList.of();
  private @Nullable LongSupplier nodes;
  private @Nullable LongSupplier cpus;

  void copyFrom(LastTrial other) {
    partition = other.partition;
    listedPartitions = other.listedPartitions;
    sizing = other.sizing;
    triedOnNodes = other.triedOnNodes;
    nodes = other.nodes;
    cpus = other.cpus;
  }

  /** The partition that was looked at last. */
  public Optional<String> partition() {
    return Optional.ofNullable(partition);
  }

  public void lookedAt(String name) {
    partition = name;
  }

  /** Its partitions in the order in which they are shown; empty if that is by tier. */
  public ImmutableList<String> listedPartitions() {
    return listedPartitions;
  }

  public void listPartitions(List<String> names) {
    listedPartitions = ImmutableList.copyOf(names);
  }

  /** Listing them by tier also leaves the last of them as the one that was looked at. */
  public void listByTier(List<String> sorted) {
    listPartitions(sorted);
    lookedAt(sorted.get(sorted.size() - 1));
  }

  /** Its sizing in the last partition whose limits it kept. */
  public Optional<Sizing> sizing() {
    return Optional.ofNullable(sizing);
  }

  public void sized(@Nullable Sizing next) {
    sizing = next;
  }

  /**
   * The partitions on whose nodes it was tried, the latest first. They leave their GPU defaults.
   */
  public ImmutableList<String> triedOnNodes() {
    return triedOnNodes;
  }

  public void triedOnNodesOf(String name) {
    if (triedOnNodes.isEmpty()) {
      triedOnNodes = ImmutableList.of(name);
    } else if (!triedOnNodes.get(0).equals(name)) {
      triedOnNodes = ImmutableSet.<String>builder().add(name).addAll(triedOnNodes).build().asList();
    }
  }

  /** How many nodes it would have taken; 0 if it was not tried, or fitted none. */
  public long nodes() {
    return nodes == null ? 0 : nodes.getAsLong();
  }

  /** How many CPUs it would have been charged in its last plan; 0 if backfill made none. */
  public long cpus() {
    return cpus == null ? 0 : cpus.getAsLong();
  }

  /** The counts take a search for nodes, and so are worked out only if a command shows them. */
  public void setNodes(@Nullable LongSupplier count) {
    nodes = count;
  }

  public void setCpus(@Nullable LongSupplier count) {
    cpus = count;
  }
}
