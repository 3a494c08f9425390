package ctldsim.protocol.job;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.Tres;
import java.util.List;
import java.util.Optional;

/**
 * What one run of a job was given.
 *
 * @param shares in node order; the first is the batch host
 */
public record Allocation(
    String partition,
    ImmutableList<NodeShare> shares,
    NodeClaim claim,
    Exclusivity exclusivity,
    Tres tres,
    Source source) {

  /** Who started the job. */
  public enum Source {
    SUBMISSION,
    MAIN_SCHEDULER,
    BACKFILL
  }

  public ImmutableList<String> nodes() {
    ImmutableList.Builder<String> names = ImmutableList.builderWithExpectedSize(shares.size());
    for (int place = 0; place < shares.size(); place++) {
      names.add(shares.get(place).node());
    }
    return names.build();
  }

  public Optional<NodeShare> shareOn(String node) {
    return shares.stream().filter(share -> share.node().equals(node)).findFirst();
  }

  public Allocation withShares(List<NodeShare> next) {
    return new Allocation(partition, ImmutableList.copyOf(next), claim, exclusivity, tres, source);
  }

  /** What the job keeps while scontrol has it suspended. */
  public Allocation withoutCores() {
    ImmutableList<NodeShare> kept =
        ImmutableList.copyOf(Lists.transform(shares, NodeShare::withoutCores));
    return new Allocation(partition, kept, NodeClaim.NO_CPUS, exclusivity, tres, source);
  }

  public Allocation withBilling(long billing) {
    if (billing == tres.billing()) {
      return this;
    }
    Tres billed = new Tres(tres.cpus(), tres.memory(), tres.nodes(), billing, tres.others());
    return new Allocation(partition, shares, claim, exclusivity, billed, source);
  }

  public int tasks() {
    return shares.stream().mapToInt(NodeShare::tasks).sum();
  }
}
