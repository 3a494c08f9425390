package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.primitives.ImmutableIntArray;
import ctldsim.common.error.InputException;
import ctldsim.common.format.Amounts;
import ctldsim.common.gres.GresSpec;
import ctldsim.common.hostlist.Ranges;
import ctldsim.common.version.Behaviour;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;

/** Reads gres.conf, and refuses a line that is wrong whichever node reads it. */
final class GresConfReader {
  private static final ImmutableList<String> DETECTORS =
      ImmutableList.of("full", "nvml", "rsmi", "oneapi", "nrt", "nvidia", "off");

  private final Reading reading;
  private final ListMultimap<String, GresLine> lines = ArrayListMultimap.create();
  private final Map<String, String> detectors = new HashMap<>();

  private GresConfReader(Reading reading) {
    this.reading = reading;
  }

  static GresConf read(ConfigText text, ConfigFiles files, Reading reading) {
    GresConfReader reader = new GresConfReader(reading);
    ConfLines.read(SiteConfig.GRES_CONF, text, files, reading, reader::accept);
    return new GresConf(reader.lines, reader.detectors);
  }

  private void accept(ConfLine line) {
    Setting head = line.head();
    Map<String, Setting> settings =
        LineKeys.GRES.index(Lists.asList(head, line.rest().toArray(Setting[]::new)), reading);
    if (head.hasKey("AutoDetect")) {
      detect(List.of(GresConf.EVERY_NODE), line.only());
      return;
    }
    boolean forSomeNodes = head.hasKey("NodeName");
    if (!forSomeNodes && (!head.hasKey("Name") || settings.containsKey("NodeName"))) {
      throw head.refusal(
          Reading.unrecognized(settings.getOrDefault("NodeName", head)),
          "a line begins with NodeName if it has one, and otherwise with Name or AutoDetect");
    }
    List<String> nodes = forSomeNodes ? reading.hosts(head) : List.of(GresConf.EVERY_NODE);
    Setting detector = settings.get("AutoDetect");
    if (detector != null && forSomeNodes) {
      detect(nodes, detector);
    } else if (detector != null) {
      reading.misread(
          head.location(), "gres.conf: In-line AutoDetect requires NodeName to take effect");
    }
    Setting name = settings.get("Name");
    if (name != null) {
      GresLine record = record(name, settings);
      nodes.forEach(node -> lines.put(node, record));
    } else if (detector == null) {
      reading.misread(head.location(), "Slurm ignores a line of gres.conf that has no Name");
    }
  }

  private void detect(List<String> nodes, Setting setting) {
    Optional<String> detector =
        DETECTORS.stream().filter(Ascii.toLowerCase(setting.value())::contains).findFirst();
    if (detector.isEmpty()) {
      reading.misread(
          setting.location(),
          "Slurm ignores " + setting + "; it knows " + String.join(", ", DETECTORS));
      return;
    }
    for (String node : nodes) {
      String earlier = detectors.put(node, detector.get());
      if (earlier != null && !earlier.equals(detector.get()) && !node.equals(GresConf.EVERY_NODE)) {
        reading.refuseOnNodes(
            setting,
            "gres.conf: duplicate node-local AutoDetect specification does not match the first",
            "give each node one AutoDetect");
      }
    }
  }

  private GresLine record(Setting name, Map<String, Setting> settings) {
    Setting single = settings.getOrDefault("File", settings.get("Files"));
    Setting multiple = settings.get("MultipleFiles");
    if (single != null && multiple != null) {
      throw name.refusal("File and MultipleFiles options are mutually exclusive", null);
    }
    ImmutableList<String> files = files(multiple == null ? single : multiple);
    if (multiple != null && files.size() < 2) {
      throw name.refusal("MultipleFiles does not contain multiple files. Use File instead", null);
    }
    Setting type = settings.get("Type");
    Setting flags = settings.get("Flags");
    Setting region = settings.get("DmemRegion");
    return new GresLine(
        name.value(),
        type == null ? null : type.value(),
        files,
        multiple != null,
        count(name.value(), settings.get("Count"), multiple == null ? files.size() : 1),
        cores(settings),
        flags == null ? ImmutableSet.of() : GresFlag.read(flags, reading),
        region != null && reading.knows(region, Behaviour.LIMITS_DEVICE_MEMORY)
            ? region.value()
            : null,
        name.location());
  }

  private ImmutableList<String> files(@Nullable Setting setting) {
    if (setting == null) {
      return ImmutableList.of();
    }
    ImmutableList<String> files = reading.hosts(setting);
    if (files.size() > GresLine.MAX_FILES) {
      throw setting.refusal("a line may name at most " + GresLine.MAX_FILES + " files", null);
    }
    return files;
  }

  private static long count(String name, @Nullable Setting setting, int devices) {
    if (setting == null) {
      return Math.max(1, devices);
    }
    String invalid = "Invalid GRES record for " + name + ", ";
    long count =
        Amounts.parseCount(setting.value())
            .orElseThrow(() -> setting.refusal(invalid + "invalid count " + setting.value(), null));
    if (devices > 0 && count != devices && !GresSpec.sharesGpus(name)) {
      throw setting.refusal(
          invalid + "count does not match File value",
          "the line names " + devices + "; leave Count out");
    }
    return count;
  }

  private ImmutableList<Integer> cores(Map<String, Setting> settings) {
    Setting setting = settings.getOrDefault("Cores", settings.get("CPUs"));
    if (setting == null) {
      return ImmutableList.of();
    }
    if (setting.hasKey("CPUs")) {
      reading.outdated(setting, "write Cores=, which counts cores and not threads");
    }
    try {
      ImmutableIntArray cores = Ranges.parse(setting.value());
      reading.countNames(cores.length(), setting.location());
      return ImmutableList.copyOf(new TreeSet<>(cores.asList()));
    } catch (InputException malformed) {
      throw malformed.at(setting.location());
    }
  }
}
