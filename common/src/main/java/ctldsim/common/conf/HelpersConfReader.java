package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** Reads helpers.conf, as slurmctld does under {@code node_features/helpers}. */
final class HelpersConfReader {
  private static final String FILE = "helpers.conf";
  private static final Pattern NAME = Pattern.compile("[A-Za-z_=][\\w.=]*");

  private final Reading reading;
  private final List<HelpersConf.Feature> forAllNodes = new ArrayList<>();
  private final List<HelpersConf.Feature> forSomeNodes = new ArrayList<>();
  private final ImmutableList.Builder<ImmutableList<String>> exclusive = ImmutableList.builder();
  private ImmutableList<String> allowedUsers = HelpersConf.NONE.allowedUsers();
  private long bootTime = HelpersConf.NONE.bootTime();
  private long execTime = HelpersConf.NONE.execTime();

  private HelpersConfReader(Reading reading) {
    this.reading = reading;
  }

  /** {@code plugins} is the NodeFeaturesPlugins that asks for the file. */
  static HelpersConf read(Setting plugins, ConfigFiles files, Reading reading) {
    HelpersConfReader reader = new HelpersConfReader(reading);
    files
        .read(FILE)
        .ifPresentOrElse(
            text -> ConfLines.read(FILE, text, files, reading, reader::accept),
            () ->
                reading.refuse(
                    plugins,
                    "could not parse configuration file: " + FILE,
                    "put " + FILE + " beside slurm.conf"));
    return new HelpersConf(
        ImmutableList.copyOf(Iterables.concat(reader.forAllNodes, reader.forSomeNodes)),
        reader.exclusive.build(),
        reader.allowedUsers,
        reader.bootTime,
        reader.execTime);
  }

  private void accept(ConfLine line) {
    Setting head = line.head();
    switch (LineKeys.HELPERS.keyOf(head).spelling()) {
      case "AllowUserBoot" -> allowedUsers = line.only().list();
      case "BootTime" -> bootTime = line.only().finiteNumber(Setting.MAX_NUMBER);
      case "ExecTime" -> execTime = line.only().finiteNumber(Setting.MAX_NUMBER);
      case "MutuallyExclusive" -> exclusive.add(ImmutableSet.copyOf(line.only().list()).asList());
      case "NodeName" ->
          forSomeNodes.addAll(
              features(head, line.rest(), ImmutableSet.copyOf(reading.hosts(head))));
      default ->
          forAllNodes.addAll(
              features(
                  head,
                  ImmutableList.<Setting>builder().add(head).addAll(line.rest()).build(),
                  ImmutableSet.of()));
    }
  }

  private List<HelpersConf.Feature> features(
      Setting head, List<Setting> settings, ImmutableSet<String> nodes) {
    Map<String, Setting> keys = LineKeys.HELPER_FEATURE.index(settings, reading);
    Setting names = keys.get("Feature");
    if (names == null) {
      throw head.refusal("Invalid FEATURE data, no type Feature", "add Feature= to the line");
    }
    String helper = keys.getOrDefault("Helper", names.withValue("")).value();
    boolean rebootless = keys.containsKey("Flags") && isRebootless(keys.get("Flags"));
    List<HelpersConf.Feature> features = new ArrayList<>();
    for (String name : names.list()) {
      if (!NAME.matcher(name).matches()) {
        throw names.badValue("a name has letters, digits, _ . and =, and begins with no digit");
      }
      features.add(new HelpersConf.Feature(name, nodes, helper, rebootless));
    }
    return features;
  }

  private boolean isRebootless(Setting flags) {
    boolean rebootless = false;
    for (String flag : flags.list()) {
      if (Ascii.equalsIgnoreCase(flag, "rebootless")) {
        rebootless = true;
      } else {
        reading.error(flags.location(), FILE + ": Ignoring invalid Flags=" + flag);
      }
    }
    return rebootless;
  }
}
