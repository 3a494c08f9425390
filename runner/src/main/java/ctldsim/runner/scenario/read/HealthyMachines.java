package ctldsim.runner.scenario.read;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.GresLine;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.SourceLocation;
import ctldsim.nodesim.machine.GpuDescription;
import ctldsim.nodesim.machine.MachineDescriptionBuilder;
import ctldsim.nodesim.machine.MachineDescriptions;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The machines that a bare configuration stands for: each has what its files promise. */
final class HealthyMachines {
  private static final String DISCOVERY = "AutoDetect=nvidia\n";
  private static final Pattern USUAL_FILE = Pattern.compile("/dev/nvidia(\\d{1,3})");

  private HealthyMachines() {}

  static MachineDescriptions of(SiteConfig config) {
    Map<String, List<NodeConf>> byOwnFile = new LinkedHashMap<>();
    Map<Integer, List<NodeConf>> byGpuCount = new LinkedHashMap<>();
    for (NodeConf node : config.slurm().nodes()) {
      List<GresLine> lines = config.gres().linesFor(node.name());
      int named = gpusNamedBy(lines);
      if (needsDiscovery(node, config.gres())) {
        byOwnFile
            .computeIfAbsent(DISCOVERY + otherResources(lines), unused -> new ArrayList<>())
            .add(node);
      } else if (named > node.gpus()) {
        byGpuCount.computeIfAbsent(named, unused -> new ArrayList<>()).add(node);
      }
    }
    ImmutableList.Builder<MachineDescriptions.Described> entries = ImmutableList.builder();
    byOwnFile.forEach((text, nodes) -> entries.add(withOwnFile(nodes, text)));
    byGpuCount.forEach((count, nodes) -> entries.add(withGpus(nodes, count)));
    return new MachineDescriptions(entries.build());
  }

  private static MachineDescriptions.Described withOwnFile(List<NodeConf> nodes, String text) {
    SourceLocation place = nodes.get(0).location();
    return described(
        nodes,
        MachineDescriptionBuilder.builder()
            .gresConf(new ConfigText(text, place.file(), place.line())));
  }

  private static MachineDescriptions.Described withGpus(List<NodeConf> nodes, int count) {
    GpuDescription gpus =
        new GpuDescription(
            count, null, null, null, /* numa= */ -1, ImmutableList.of(), nodes.get(0).location());
    return described(nodes, MachineDescriptionBuilder.builder().gpus(ImmutableList.of(gpus)));
  }

  private static MachineDescriptions.Described described(
      List<NodeConf> nodes, MachineDescriptionBuilder machine) {
    return new MachineDescriptions.Described(
        ImmutableList.copyOf(Lists.transform(nodes, NodeConf::name)),
        machine.build(),
        nodes.get(0).location());
  }

  /** How many GPUs a machine needs to have every /dev/nvidiaN of these lines. */
  private static int gpusNamedBy(List<GresLine> lines) {
    return lines.stream()
        .flatMap(line -> line.files().stream())
        .map(USUAL_FILE::matcher)
        .filter(Matcher::matches)
        .mapToInt(file -> Integer.parseInt(file.group(1)) + 1)
        .max()
        .orElse(0);
  }

  private static boolean needsDiscovery(NodeConf node, GresConf gres) {
    return node.gpus() > 0
        && gres.autoDetect(node.name()).isEmpty()
        && !gres.namesGpuFiles(node.name());
  }

  private static String otherResources(List<GresLine> lines) {
    StringBuilder text = new StringBuilder();
    for (GresLine line : lines) {
      if (!line.isGpu()) {
        text.append("Name=").append(line.name());
        text.append(line.type() == null ? "" : " Type=" + line.type());
        if (!line.files().isEmpty()) {
          text.append(line.multipleFiles() ? " MultipleFiles=" : " File=")
              .append(String.join(",", line.files()));
        }
        text.append(" Count=").append(line.count()).append('\n');
      }
    }
    return text.toString();
  }
}
