package ctldsim.common.conf;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.gres.GresDevice;
import ctldsim.common.gres.GresInventory;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.Ranges;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;

/** Merges gres.conf, and what AutoDetect finds, into the {@code Gres=} of a node's line. */
public final class GresMerge {
  /**
   * What a daemon makes of a node's GRES.
   *
   * @param gres one for each name in the node's {@code Gres=}, in that order
   * @param fatal the message with which the daemon stops, without its "fatal: "
   * @param autoDetect whether gres.conf asks for AutoDetect on this node
   * @param lines the record of gres.conf that names a whole device, by the device's file
   */
  public record Result(
      ImmutableList<GresInventory> gres,
      ImmutableList<String> log,
      Optional<String> fatal,
      boolean autoDetect,
      ImmutableMap<String, GresLine> lines) {
    public Optional<GresLine> lineOf(String file) {
      return Optional.ofNullable(lines.get(file));
    }
  }

  private final NodeConf node;
  private final List<GresLine> lines;
  private final boolean autoDetect;
  private final boolean inController;
  private final List<String> log = new ArrayList<>();
  private final Map<String, GresLine> linesByFile = new LinkedHashMap<>();
  private Optional<String> fatal = Optional.empty();

  private GresMerge(NodeConf node, GresConf conf, boolean inController) {
    this.inController = inController;
    this.node = node;
    this.lines = conf.linesFor(node.name());
    this.autoDetect = conf.autoDetect(node.name()).isPresent();
  }

  /** As slurmd does it; {@code detected} is what AutoDetect would find, and counts only with it. */
  public static Result merge(NodeConf node, GresConf conf, List<GresDevice> detected) {
    return new GresMerge(node, conf, /* inController= */ false).mergeWith(detected);
  }

  /** As slurmctld does it for a cloud node. With AutoDetect it knows only the configured counts. */
  public static Result mergeWithoutHardware(NodeConf node, GresConf conf) {
    GresMerge merge = new GresMerge(node, conf, /* inController= */ true);
    if (!merge.autoDetect) {
      return merge.mergeWith(List.of());
    }
    merge.log.add("error: Cannot use AutoDetect on cloud/dynamic node \"" + node.name() + "\"");
    return merge.result(merge::asConfigured);
  }

  private Result mergeWith(List<GresDevice> detected) {
    List<GresDevice> gpus = gpus(detected);
    return result(name -> inventory(name, gpus));
  }

  private Result result(Function<String, GresInventory> inventory) {
    ImmutableList<GresInventory> gres =
        node.gres().stream()
            .map(GresSpec::name)
            .distinct()
            .map(inventory)
            .collect(toImmutableList());
    return new Result(
        gres, ImmutableList.copyOf(log), fatal, autoDetect, ImmutableMap.copyOf(linesByFile));
  }

  private List<GresDevice> gpus(List<GresDevice> detected) {
    List<GresClaim> claims = claims(GresSpec.GPU);
    if (autoDetect && !claims.isEmpty()) {
      return GpuDetection.match(claims, detected, log);
    }
    for (GresClaim claim : claims) {
      if (claim.files().isEmpty()) {
        log.add(
            "warning: Ignoring file-less GPU gpu:"
                + Objects.requireNonNullElse(claim.type(), "(null)")
                + " from final GRES list");
      }
    }
    return devices(claims);
  }

  private GresInventory inventory(String name, List<GresDevice> gpus) {
    if (name.equals(GresSpec.GPU)) {
      return ofDevices(name, gpus);
    }
    List<GresClaim> claims = claims(name);
    if (!GresSpec.sharesGpus(name)) {
      List<GresDevice> devices = devices(claims);
      return devices.isEmpty() ? asConfigured(name) : ofDevices(name, devices);
    }
    Optional<String> obstacle = SharedGres.obstacle(claims, gpus, log);
    obstacle.ifPresent(this::stop);
    return obstacle.isPresent() || claims.isEmpty()
        ? asConfigured(name)
        : ofDevices(name, SharedGres.divide(claims, gpus, log));
  }

  private List<GresClaim> claims(String name) {
    List<GresLine> own =
        lines.stream().filter(line -> Ascii.equalsIgnoreCase(line.name(), name)).toList();
    check(name, own);
    if (!GresSpec.sharesGpus(name)) {
      own.forEach(line -> line.devices().forEach(file -> linesByFile.putIfAbsent(file, line)));
    }
    return GresClaim.match(specs(name), own);
  }

  /** The mistakes that show only among the records of one node. */
  private void check(String name, List<GresLine> own) {
    long withFile = own.stream().filter(line -> !line.files().isEmpty()).count();
    long withType = own.stream().filter(line -> line.type() != null).count();
    if (withFile > 0 && withFile < own.size()) {
      stop(
          "gres.conf for "
              + name
              + ", some records have \"File\" specification while others do not");
    } else if (withType > 0 && withType < own.size()) {
      stop(
          "gres.conf for "
              + name
              + ", some records have \"Type=\" specification while others do not");
    } else if (withFile == 0 && withType == 0 && own.size() > 1) {
      stop("gres.conf duplicate records for " + name);
    }
    own.forEach(line -> checkCores(name, line));
  }

  /** Cores that the node lacks stop the controller. slurmd reports them all the same. */
  private void checkCores(String name, GresLine line) {
    int available = inController ? node.cpus() : node.cores();
    if (line.cores().stream().anyMatch(core -> core >= available)) {
      String invalid =
          "Invalid GRES data for "
              + name
              + ", Cores="
              + Ranges.format(ImmutableIntArray.copyOf(line.cores()));
      if (inController) {
        stop(invalid + " (only " + available + " CPUs are available)");
      } else {
        log.add("error: " + invalid);
      }
    }
  }

  private void stop(String message) {
    fatal = fatal.or(() -> Optional.of(message));
  }

  private List<GresSpec> specs(String name) {
    return node.gres().stream().filter(spec -> spec.name().equals(name)).toList();
  }

  private GresInventory asConfigured(String name) {
    return new GresInventory(
        name, specs(name).stream().mapToLong(GresSpec::count).sum(), ImmutableList.of());
  }

  private static List<GresDevice> devices(List<GresClaim> claims) {
    return claims.stream().flatMap(claim -> claim.devices().stream()).toList();
  }

  private static GresInventory ofDevices(String name, List<GresDevice> devices) {
    return new GresInventory(
        name,
        devices.stream().mapToLong(GresDevice::capacity).sum(),
        ImmutableList.copyOf(devices));
  }
}
