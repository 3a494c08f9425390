package ctldsim.nodesim.event;

import com.google.common.collect.ImmutableList;
import ctldsim.common.message.Hardware;
import ctldsim.common.version.SlurmVersion;
import java.util.List;
import java.util.Locale;

/** slurmd has read its configuration, saying {@code remarks}, and will register. */
public record SlurmdStarted(
    String node, SlurmVersion version, Hardware hardware, ImmutableList<String> remarks)
    implements SlurmdEvent {
  @Override
  public String describe() {
    return "slurmd starts on " + node;
  }

  @Override
  public List<String> logLines() {
    return ImmutableList.<String>builder()
        .addAll(remarks)
        .add("slurmd version " + version.release() + " started")
        .add(
            String.format(
                Locale.ROOT,
                "CPUs=%d Boards=1 Sockets=%d Cores=%d Threads=%d Memory=%d TmpDisk=%d",
                hardware.cpus(),
                hardware.sockets(),
                hardware.coresPerSocket(),
                hardware.threadsPerCore(),
                hardware.memory(),
                hardware.tmpDisk()))
        .build();
  }
}
