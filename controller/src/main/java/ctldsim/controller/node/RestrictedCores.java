package ctldsim.controller.node;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresSpec;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The cores of one node that RestrictedCoresPerGPU keeps for jobs with GPUs. Like GPUs get the
 * lowest cores beside them that no others have.
 *
 * @param pools empty if there is a {@code fault}
 * @param fault why the node cannot restrict so many, in Slurm's words
 */
public record RestrictedCores(int perGpu, ImmutableList<Pool> pools, @Nullable String fault) {
  /** The cores that are kept for the GPUs of one type and one {@code Cores=}. */
  public record Pool(@Nullable String type, ImmutableIntArray cores) {}

  /** Null until the node has registered its GPUs. */
  static @Nullable RestrictedCores of(NodeConf conf, int usableCores, List<NodeGres> gres) {
    int perGpu = conf.restrictedCoresPerGpu();
    for (NodeGres each : gres) {
      if (each.name().equals(GresSpec.GPU) && each.registered()) {
        return among(each.devices(), perGpu, usableCores);
      }
    }
    return null;
  }

  private static RestrictedCores among(List<GresDevice> gpus, int perGpu, int usableCores) {
    List<Pool> pools = new ArrayList<>();
    BitSet kept = new BitSet();
    for (int first = 0, end = 0; first < gpus.size(); first = end) {
      GresDevice gpu = gpus.get(first);
      while (end < gpus.size() && areAlike(gpu, gpus.get(end))) {
        end++;
      }
      long wanted = gpu.cores().isEmpty() ? 0 : (long) perGpu * (end - first);
      ImmutableIntArray cores =
          ImmutableIntArray.copyOf(
              gpu.cores().stream()
                  .mapToInt(core -> core)
                  .filter(core -> core < usableCores && !kept.get(core))
                  .sorted()
                  .limit(wanted));
      if (cores.length() < wanted) {
        return new RestrictedCores(
            perGpu, ImmutableList.of(), tooFew(perGpu, gpu, pools.size(), cores.length()));
      }
      cores.forEach(kept::set);
      pools.add(new Pool(gpu.type(), cores));
    }
    return new RestrictedCores(perGpu, ImmutableList.copyOf(pools), null);
  }

  private static boolean areAlike(GresDevice one, GresDevice other) {
    return Objects.equals(one.type(), other.type()) && one.cores().equals(other.cores());
  }

  private static String tooFew(int perGpu, GresDevice gpu, int place, int found) {
    return "RestrictedCoresPerGPU: We can't restrict "
        + perGpu
        + " core(s) per gpu. GPU "
        + requireNonNullElse(gpu.type(), "(null)")
        + "("
        + place
        + ") doesn't have access to that many unique cores ("
        + found
        + ").";
  }

  /** Why a node with the key is invalid once it has registered, if it is. */
  public static Optional<String> faultOf(Node node, SlurmConf site) {
    String setting = "RestrictedCoresPerGPU=" + node.conf().restrictedCoresPerGpu();
    if (!site.list(ConfKey.GRES_TYPES).contains(GresSpec.GPU)) {
      return Optional.of(setting + " but no gpus on node " + node.name());
    }
    if (node.shape()
        .gres(GresSpec.GPU)
        .filter(gpus -> gpus.isTyped() || gpus.hasCores())
        .isEmpty()) {
      return Optional.of(
          setting + " but the gpus given don't have any topology on node " + node.name() + ".");
    }
    return Optional.ofNullable(node.shape().restricted()).map(RestrictedCores::fault);
  }

  /** A new set of the cores of all pools. */
  public BitSet all() {
    BitSet all = new BitSet();
    pools.forEach(pool -> pool.cores().forEach(all::set));
    return all;
  }
}
