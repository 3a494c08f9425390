package ctldsim.controller.health;

import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.Hardware;
import ctldsim.controller.node.Node;
import ctldsim.protocol.node.NodeFlag;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Compares what a machine reports with its NodeName line. */
final class HardwareCheck {
  private static final double STATIC_MEMORY_PERCENT = 100;
  private static final double CLOUD_MEMORY_PERCENT = 90;

  private final Optional<Double> memoryPercent;
  private final boolean trustsConfiguration;

  HardwareCheck(SlurmConf conf) {
    this.memoryPercent =
        conf.text(ConfWord.NODE_REG_MEM_PERCENT)
            .map(com.google.common.primitives.Doubles::tryParse);
    this.trustsConfiguration = conf.has(ConfWord.CONFIG_OVERRIDES);
  }

  /** What the machine has too little of, in Slurm's words. */
  List<String> shortfalls(Node node, Hardware real) {
    NodeConf declared = node.conf();
    List<String> shortfalls = new ArrayList<>();
    if (trustsConfiguration) {
      return shortfalls;
    }
    if (real.sockets() * real.coresPerSocket() * real.threadsPerCore()
        < declared.cores() * declared.threadsPerCore()) {
      shortfalls.add("Low socket*core*thread count");
    }
    if (real.cpus() < declared.cpus()) {
      shortfalls.add("Low CPUs");
    }
    double percent =
        memoryPercent.orElse(
            node.has(NodeFlag.CLOUD) ? CLOUD_MEMORY_PERCENT : STATIC_MEMORY_PERCENT);
    if (real.memory() * 100.0 < declared.realMemory() * percent) {
      shortfalls.add(
          String.format(
              Locale.ROOT,
              "Low RealMemory (reported:%d < %.2f%% of configured:%d)",
              real.memory(),
              percent,
              declared.realMemory()));
    }
    if (real.tmpDisk() < declared.tmpDisk()) {
      shortfalls.add("Low TmpDisk");
    }
    return shortfalls;
  }
}
