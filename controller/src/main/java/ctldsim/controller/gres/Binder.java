package ctldsim.controller.gres;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableLongArray;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.message.NodeShare;
import ctldsim.controller.job.Job;
import ctldsim.controller.node.GresUsage;
import ctldsim.controller.node.Node;
import ctldsim.controller.node.NodeGres;
import ctldsim.controller.node.NodeShape;
import ctldsim.controller.state.Context;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobCause;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;

/** Binding in place: a count of GRES becomes devices, once its node has said which it has. */
public final class Binder {
  private final Context context;
  private final GresRules rules;

  public Binder(Context context) {
    this.context = context;
    this.rules = GresRules.of(context);
  }

  /**
   * Binds every job that holds a count on {@code node}, in the order of their allocation. A job
   * keeps its nodes, cores and memory.
   *
   * @return the first job whose count the devices cannot satisfy
   */
  public Optional<Job> bindCountsOn(Node node) {
    for (Node.Tenant tenant : List.copyOf(node.tenants())) {
      Job job = tenant.job();
      NodeShare share = tenant.share();
      if (share.gres().stream().anyMatch(holding -> isBindable(node, holding))) {
        Optional<NodeShare> bound = bind(job, node, share);
        if (bound.isEmpty()) {
          return Optional.of(job);
        }
        apply(job, node, share, bound.get());
      }
    }
    return Optional.empty();
  }

  /** A GRES that turns out to have no files stays a count, and that is no failure. */
  private static boolean isBindable(Node node, Holding holding) {
    return !(holding instanceof Holding.Devices)
        && holding.count() > 0
        && node.shape().gres(holding.name()).filter(NodeGres::knowsDevices).isPresent();
  }

  /** All or nothing. */
  private Optional<NodeShare> bind(Job job, Node node, NodeShare share) {
    GresUsage usage = node.usage().gres();
    ImmutableList.Builder<Holding> holdings = ImmutableList.builder();
    for (Holding holding : share.gres()) {
      Optional<List<Holding>> devices =
          isBindable(node, holding)
              ? devicesFor(holding, job, node.shape(), share, usage)
              : Optional.of(List.of(holding));
      if (devices.isEmpty()) {
        return Optional.empty();
      }
      holdings.addAll(devices.get());
      usage = usage.changed(devices.get(), 1);
    }
    return Optional.of(share.withGres(withUnusedTypes(holdings.build(), job, node.shape())));
  }

  /** As at an allocation, an untyped request lists each of the node's types, in their order. */
  private static ImmutableList<Holding> withUnusedTypes(
      List<Holding> bound, Job job, NodeShape shape) {
    ImmutableList.Builder<Holding> listed = ImmutableList.builder();
    for (String name : bound.stream().map(Holding::name).distinct().toList()) {
      List<Holding> parts = bound.stream().filter(part -> part.name().equals(name)).toList();
      NodeGres gres = shape.gres(name).orElseThrow();
      boolean untyped =
          job.request().resources().gres().stream()
              .anyMatch(asked -> asked.name().equals(name) && asked.type() == null);
      if (!untyped || !gres.knowsDevices() || !gres.isTyped()) {
        listed.addAll(parts);
        continue;
      }
      ImmutableLongArray none = ImmutableLongArray.copyOf(new long[gres.devices().size()]);
      for (GresSpec spec : gres.declared()) {
        listed.add(
            parts.stream()
                .filter(part -> Objects.equals(part.type(), spec.type()))
                .findFirst()
                .orElse(new Holding.Devices(name, spec.type(), none)));
      }
    }
    return listed.build();
  }

  private Optional<List<Holding>> devicesFor(
      Holding count, Job job, NodeShape shape, NodeShare share, GresUsage usage) {
    NodeGres gres = shape.gres(count.name()).orElseThrow();
    DeviceChooser chooser = new DeviceChooser(gres, usage, rules);
    BitSet jobSockets = new BitSet();
    share.cores().forEach(core -> jobSockets.set(shape.socketOf(core)));
    Predicate<Integer> isNear =
        device -> shape.socketsOf(gres.devices().get(device)).intersects(jobSockets);
    List<Integer> candidates = chooser.freeDevices(count.type());
    if (job.request().resources().enforceBinding()) {
      candidates.removeIf(isNear.negate());
    }
    candidates.sort(Comparator.comparing(device -> !isNear.test(device)));
    return chooser.take(count.count(), count.type(), candidates);
  }

  private void apply(Job job, Node node, NodeShare counted, NodeShare bound) {
    context.nodes().exchange(node, job, counted, bound, job.allocation().claim());
    Allocation allocation = job.status().allocated();
    Allocation next =
        allocation.withShares(
            Lists.transform(
                allocation.shares(),
                share -> share.node().equals(node.name()) ? share.withGres(bound.gres()) : share));
    context
        .jobs()
        .change(
            job, job.status().toBuilder().allocation(next).build(), JobCause.BOUND, node.name());
  }
}
