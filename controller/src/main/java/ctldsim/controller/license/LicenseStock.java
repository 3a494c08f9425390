package ctldsim.controller.license;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import com.google.common.collect.Sets;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.conf.SlurmConf;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.LicenseResource;
import ctldsim.protocol.license.LicenseView;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToLongFunction;
import org.jspecify.annotations.Nullable;

/** How many there are of each license: those of slurm.conf, then the cluster's remote ones. */
public final class LicenseStock {
  private final ImmutableMap<String, Long> local;
  private final Map<String, LicenseView.Remote> remote = new TreeMap<>();
  private final Map<String, LicenseResource> resources = new HashMap<>();

  LicenseStock(SlurmConf conf) {
    this.local = LicenseList.declared(conf);
  }

  /** The total of each license now. */
  public static ImmutableMap<String, Long> totals(SlurmConf conf, AccountingDatabase database) {
    LicenseStock stock = new LicenseStock(conf);
    stock.learn(database.resources().all(), name -> 0);
    return Maps.toMap(stock.names(), stock::total);
  }

  /**
   * Takes over the remote licenses. A deficit is what the server counts as consumed beyond the
   * shares of others and what is {@code used} here, and it stands until that license next changes.
   *
   * @return whether any has changed
   */
  @CanIgnoreReturnValue
  boolean learn(List<LicenseResource> all, ToLongFunction<String> used) {
    Map<String, LicenseResource> shared =
        Maps.uniqueIndex(
            Iterables.filter(all, each -> each.allowed() != null), LicenseResource::fullName);
    if (shared.equals(resources)) {
      return false;
    }
    resources.keySet().retainAll(shared.keySet());
    remote.keySet().retainAll(shared.keySet());
    shared.forEach(
        (name, resource) -> {
          if (!resource.equals(resources.put(name, resource))) {
            long elsewhere = Math.max(0, resource.count() - resource.clusterCount());
            long deficit =
                Math.max(0, resource.lastConsumed() - elsewhere - used.applyAsLong(name));
            remote.put(
                name,
                new LicenseView.Remote(resource.lastConsumed(), deficit, resource.lastUpdate()));
          }
        });
    return true;
  }

  Set<String> names() {
    return Sets.union(local.keySet(), remote.keySet());
  }

  long total(String name) {
    LicenseResource resource = resources.get(name);
    return resource != null ? resource.clusterCount() : requireNonNullElse(local.get(name), 0L);
  }

  /** The total less any deficit. */
  long usable(String name) {
    LicenseView.Remote state = remoteState(name);
    return total(name) - (state == null ? 0 : state.lastDeficit());
  }

  LicenseView.@Nullable Remote remoteState(String name) {
    return remote.get(name);
  }

  /** The one remote license of that name on any server, unless the name is complete as it is. */
  String completed(String name) {
    List<String> matches =
        remote.keySet().stream().filter(full -> full.startsWith(name + "@")).toList();
    return local.containsKey(name) || matches.size() != 1 ? name : matches.get(0);
  }
}
