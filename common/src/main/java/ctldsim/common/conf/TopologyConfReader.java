package ctldsim.common.conf;

import com.google.common.collect.Lists;
import ctldsim.common.topology.Topology;
import ctldsim.common.topology.TopologyUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Reads topology.conf. */
final class TopologyConfReader {
  private static final String FILE = "topology.conf";
  private static final String BLOCK_SIZES = "BlockSizes";

  private final Topology.Kind kind;
  private final TopologyChecks checks;
  private final Reading reading;
  private final Vocabulary heads = new Vocabulary();
  private final Vocabulary keys = new Vocabulary();
  private final List<TopologyUnit> units = new ArrayList<>();
  private List<Setting> sizes = List.of();

  private TopologyConfReader(Topology.Kind kind, TopologyChecks checks, Reading reading) {
    this.kind = kind;
    this.checks = checks;
    this.reading = reading;
    boolean isTree = kind == Topology.Kind.TREE;
    heads.add(KeyClass.MODELLED, isTree ? "SwitchName" : "BlockName " + BLOCK_SIZES);
    keys.add(KeyClass.MODELLED, isTree ? "LinkSpeed Nodes Switches" : "Nodes");
  }

  /** Nothing, with a warning, if the simulation has to do without the topology. */
  static Optional<Topology> read(
      Setting plugin, ConfigFiles files, TopologyChecks checks, Reading reading) {
    boolean isTree = plugin.hasValue("topology/tree");
    if (!isTree && !plugin.hasValue("topology/block")) {
      reading.notModelled(plugin.location(), plugin.toString(), TopologyChecks.AS_FLAT);
      return Optional.empty();
    }
    Optional<ConfigText> text = files.read(FILE);
    if (text.isEmpty()) {
      String problem = "slurmctld does not start with " + plugin + " and no " + FILE;
      if (!reading.isLenient()) {
        throw plugin.refusal(problem, "put the file beside slurm.conf");
      }
      // A site's folder may be a partial copy of its configuration.
      reading.misread(
          plugin.location(),
          problem + "; until one lies beside slurm.conf, " + TopologyChecks.AS_FLAT);
      return Optional.empty();
    }
    TopologyConfReader reader =
        new TopologyConfReader(isTree ? Topology.Kind.TREE : Topology.Kind.BLOCK, checks, reading);
    ConfLines.read(FILE, text.get(), files, reading, reader::accept);
    Setting name = plugin.withValue(Topology.DEFAULT_NAME);
    return Optional.of(
        checks.topology(name, reader.kind, /* isDefault= */ false, reader.units, reader.sizes));
  }

  private void accept(ConfLine line) {
    Setting head = line.head();
    if (head.hasKey(kind == Topology.Kind.TREE ? "BlockName" : "SwitchName")) {
      throw head.refusal(
          Reading.unrecognized(head),
          "it needs TopologyPlugin=topology/" + (kind == Topology.Kind.TREE ? "block" : "tree"));
    }
    if (heads.keyOf(head).spelling().equals(BLOCK_SIZES)) {
      sizes = Lists.transform(line.only().list(), head::withValue);
      return;
    }
    Map<String, Setting> settings = keys.index(line.rest(), reading);
    Setting speed = settings.get("LinkSpeed");
    if (settings.containsKey("Nodes") && settings.containsKey("Switches")) {
      throw head.refusal(
          "switch " + head.value() + " has both child switches and nodes",
          "give the nodes a leaf switch of their own");
    }
    units.add(
        checks.unit(
            head,
            settings.get("Nodes"),
            settings.get("Switches"),
            speed == null ? 1 : speed.finiteNumber(Setting.MAX_NUMBER)));
  }
}
