package ctldsim.nodesim.slurmd;

import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.SiteConfig;
import ctldsim.common.error.Notice;
import ctldsim.common.journal.Journal;
import ctldsim.common.kernel.EventLoop;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.Programs;
import ctldsim.common.process.SharedFiles;
import ctldsim.common.version.SlurmVersion;
import ctldsim.nodesim.cloud.Cloud;
import ctldsim.nodesim.cloud.ReportedNode;
import ctldsim.nodesim.machine.MachineDescriptions;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;

/**
 * All that the machines are handed.
 *
 * @param config the files as they are now; the same object until one changes
 * @param scripts what ResumeProgram, Prolog and the like do, by their key in slurm.conf
 * @param programs the commands that scripts can start
 * @param toController queues a message, and never delivers it within the call
 * @param skipsRepeatedWork whether results may be reused; a test holds both ways to one journal
 */
public record MachineEnvironment(
    EventLoop loop,
    Journal journal,
    Supplier<SiteConfig> config,
    SlurmVersion version,
    MachineDescriptions descriptions,
    Cloud cloud,
    ReportedNode.Source nodeViews,
    ImmutableMap<String, String> scripts,
    ProgramInputs programInputs,
    SharedFiles files,
    Programs programs,
    long seed,
    Consumer<Notice> notices,
    Consumer<NodeMessage> toController,
    BooleanSupplier skipsRepeatedWork) {
  public void send(NodeMessage message) {
    toController.accept(message);
  }
}
