package ctldsim.simulation.snapshot;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.ConfigText;
import ctldsim.common.conf.DynamicNodeLine;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SiteConfig;
import ctldsim.simulation.snapshot.text.RecordKind;
import ctldsim.simulation.snapshot.text.ShowOutput;
import ctldsim.simulation.snapshot.text.ShowRecord;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Declares the nodes of {@code scontrol show nodes} that have no line in slurm.conf, from their
 * records.
 */
final class DynamicNodeReader {
  private DynamicNodeReader() {}

  /** slurm.conf's nodes by name, and after them as many dynamic ones as MaxNodeCount allows. */
  static ImmutableMap<String, NodeConf> allNodes(SiteConfig config, Optional<ConfigText> file) {
    Map<String, NodeConf> nodes = new LinkedHashMap<>();
    config.slurm().nodes().forEach(node -> nodes.put(node.name(), node));
    if (config.slurm().allowsDynamicNodes() && file.isPresent()) {
      // The file is read again for the nodes' states, which gives its warnings.
      ShowOutput.read(
          file.get(),
          RecordKind.NODE,
          notice -> {},
          record -> {
            if (isDynamic(record) && nodes.size() < config.slurm().maxNodeCount()) {
              nodes.computeIfAbsent(record.get("NodeName"), name -> declare(record, config));
            }
          });
    }
    return ImmutableMap.copyOf(nodes);
  }

  static boolean isDynamic(ShowRecord record) {
    return record.get("State").contains("DYNAMIC_NORM");
  }

  private static NodeConf declare(ShowRecord record, SiteConfig config) {
    StringBuilder line = new StringBuilder("NodeName=" + record.get("NodeName"));
    line.append(record.get("State").contains("CLOUD") ? " State=CLOUD" : " State=IDLE");
    record.find("CPUTot").ifPresent(cpus -> line.append(" CPUs=").append(cpus));
    for (String key :
        List.of(
            "Boards",
            "Sockets",
            "CoresPerSocket",
            "ThreadsPerCore",
            "CoreSpecCount",
            "RealMemory",
            "MemSpecLimit",
            "TmpDisk",
            "Weight")) {
      record.find(key).ifPresent(value -> line.append(" " + key + "=" + value));
    }
    record
        .find("RestrictedCoresPerGPU")
        .ifPresent(
            shown -> line.append(" RestrictedCoresPerGPU=" + shown.replaceFirst("\\(.*", "")));
    record.find("AvailableFeatures").ifPresent(list -> line.append(" Feature=").append(list));
    record
        .find("Gres")
        .ifPresent(list -> line.append(" Gres=" + list.replaceAll("\\([^)]*\\)", "")));
    return DynamicNodeLine.parse(line.toString(), record.location(), config).nodes().get(0);
  }
}
