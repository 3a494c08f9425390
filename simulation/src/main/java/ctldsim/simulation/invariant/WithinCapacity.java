package ctldsim.simulation.invariant;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.gres.Holding;
import ctldsim.common.journal.Event;
import ctldsim.common.message.NodeShare;
import ctldsim.protocol.job.Allocation;
import ctldsim.protocol.job.JobCause;
import ctldsim.protocol.job.JobChanged;
import ctldsim.protocol.job.JobStatus;
import ctldsim.protocol.job.NodeClaim;
import ctldsim.protocol.node.NodeRemoved;
import ctldsim.simulation.Simulation;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.ToLongFunction;

/**
 * What a job is given fits beside what the node's other jobs hold. Only the newcomer is judged,
 * because a new configuration may leave running jobs with more than it allows.
 */
final class WithinCapacity implements Checker {
  private static final String RULE = "nothing is held beyond what the configuration allows";

  private record Tenant(long job, NodeShare share, NodeClaim claim) {}

  private final Simulation simulation;
  private final ListMultimap<String, Tenant> tenants = ArrayListMultimap.create();
  private boolean countsMemory;

  /** Under gang scheduling jobs hold the same cores, and {@link OneAtATime} watches them. */
  private boolean takesTurns;

  WithinCapacity(Simulation simulation) {
    this.simulation = simulation;
  }

  @Override
  public void controllerStarts(boolean clean) {
    if (clean) {
      tenants.clear();
    }
    SlurmConf conf = simulation.config().slurm();
    takesTurns = conf.has(ConfWord.GANG);
    countsMemory =
        conf.consumesMemory()
            && conf.partitions().stream().allMatch(each -> each.selectTypeParameters() == null);
  }

  @Override
  public void read(Event event) {
    if (event instanceof NodeRemoved removed && tenants.containsKey(removed.node())) {
      throw new Violation(RULE, removed.describe() + ", but a job holds a share of it");
    }
    if (!(event instanceof JobChanged change)) {
      return;
    }
    JobStatus before = change.before();
    long id = change.after().id();
    if (before != null && before.holdsResources()) {
      for (NodeShare share : requireNonNull(before.allocation()).shares()) {
        tenants.get(share.node()).removeIf(tenant -> tenant.job() == id);
      }
    }
    if (change.after().holdsResources()) {
      Allocation given = change.after().allocated();
      Allocation allocation = change.after().isSuspendedByRequest() ? given.withoutCores() : given;
      for (NodeShare share : allocation.shares()) {
        Tenant tenant = new Tenant(id, share, allocation.claim());
        if (change.started() && change.cause() != JobCause.RESTORED) {
          admit(tenant);
        } else if (change.cause() == JobCause.BOUND && change.subject().equals(share.node())) {
          tenants.get(share.node()).forEach(other -> checkGpus(tenant, other));
        }
        tenants.put(share.node(), tenant);
      }
    }
  }

  private void admit(Tenant newcomer) {
    NodeShare share = newcomer.share();
    List<Tenant> others = tenants.get(share.node());
    if (others.isEmpty()) {
      return;
    }
    NodeConf node = declared(share.node());
    for (Tenant other : others) {
      if (!takesTurns && other.claim() != NodeClaim.NO_CPUS) {
        checkCores(newcomer, other);
      }
      checkGpus(newcomer, other);
    }
    if (countsMemory) {
      checkTotal(newcomer, "MiB of memory", NodeShare::memory, node.realMemory());
    }
    for (Holding holding : share.gres()) {
      String name = holding.name();
      if (isConsumed(node, name)) {
        checkTotal(newcomer, name, each -> countOf(each, name), node.count(name));
      }
    }
  }

  private NodeConf declared(String node) {
    return simulation.inspector().orElseThrow().declared(node);
  }

  private static boolean isConsumed(NodeConf node, String gres) {
    return node.gres().stream().noneMatch(spec -> spec.name().equals(gres) && spec.noConsume());
  }

  private static long countOf(NodeShare share, String gres) {
    return share.gres().stream()
        .filter(held -> held.name().equals(gres))
        .mapToLong(Holding::count)
        .sum();
  }

  private void checkTotal(
      Tenant newcomer, String what, ToLongFunction<NodeShare> amount, long limit) {
    String node = newcomer.share().node();
    long own = amount.applyAsLong(newcomer.share());
    long total = own + tenants.get(node).stream().map(Tenant::share).mapToLong(amount).sum();
    if (own > 0 && total > limit) {
      throw new Violation(
          RULE,
          "with job "
              + newcomer.job()
              + ", jobs hold "
              + total
              + " "
              + what
              + " on "
              + node
              + ", which has "
              + limit);
    }
  }

  private static void checkCores(Tenant newcomer, Tenant other) {
    if (newcomer.claim() == NodeClaim.WHOLE_NODES || other.claim() == NodeClaim.WHOLE_NODES) {
      throw clash(newcomer, other, "the whole");
    }
    if (newcomer.claim() != NodeClaim.SHARED_CPUS || other.claim() != NodeClaim.SHARED_CPUS) {
      ImmutableIntArray cores = newcomer.share().cores();
      for (int place = 0; place < cores.length(); place++) {
        if (other.share().cores().contains(cores.get(place))) {
          throw clash(newcomer, other, "core " + cores.get(place));
        }
      }
    }
  }

  /** A GPU that is held whole serves nobody else, not even with a shard. */
  private void checkGpus(Tenant newcomer, Tenant other) {
    for (Holding own : newcomer.share().gres()) {
      for (Holding theirs : other.share().gres()) {
        if (own instanceof Holding.Devices first
            && theirs instanceof Holding.Devices second
            && (excludes(first, second) || excludes(second, first))
            && isConsumed(declared(other.share().node()), GresSpec.GPU)) {
          OptionalInt both =
              first.indices().stream().filter(second.indices()::contains).findFirst();
          if (both.isPresent()) {
            throw clash(newcomer, other, "GPU " + both.getAsInt());
          }
        }
      }
    }
  }

  private static boolean excludes(Holding whole, Holding other) {
    return whole.name().equals(GresSpec.GPU)
        && (other.name().equals(GresSpec.GPU) || GresSpec.sharesGpus(other.name()));
  }

  private static Violation clash(Tenant newcomer, Tenant other, String what) {
    return new Violation(
        RULE,
        "jobs "
            + other.job()
            + " and "
            + newcomer.job()
            + " both hold "
            + what
            + " of "
            + other.share().node());
  }
}
