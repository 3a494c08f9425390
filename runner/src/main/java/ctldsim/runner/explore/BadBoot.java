package ctldsim.runner.explore;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.format.Durations;
import ctldsim.common.kernel.Clock;
import ctldsim.common.random.Distribution;
import ctldsim.nodesim.machine.GpuDescription;
import ctldsim.nodesim.machine.MachineDescription;
import ctldsim.nodesim.machine.MachineDescriptionBuilder;
import ctldsim.nodesim.machine.MachineLifecycle;
import ctldsim.nodesim.machine.MachineLifecycleBuilder;

/**
 * One boot of a machine that goes wrong.
 *
 * @param number counts the machine's boots from 1
 * @param keys what a scenario file says for {@code machine}
 * @param lasts whether the machine is unfit for as long as it stays on
 */
record BadBoot(
    NodeConf node,
    int number,
    MachineDescription machine,
    ImmutableMap<String, Object> keys,
    boolean lasts) {
  BadBoot first() {
    return new BadBoot(node, 1, machine, keys, lasts);
  }

  static BadBoot taking(NodeConf node, int number, long seconds) {
    boolean never = seconds == Clock.NEVER;
    MachineLifecycle life =
        MachineLifecycleBuilder.builder().boot(Distribution.always(seconds)).build();
    return new BadBoot(
        node,
        number,
        MachineDescriptionBuilder.builder().life(life).build(),
        ImmutableMap.of("boot", never ? "never" : Durations.format(seconds)),
        never);
  }

  static BadBoot withGpus(NodeConf node, int number, int count) {
    GpuDescription gpus =
        new GpuDescription(
            count, null, null, null, /* numa= */ -1, ImmutableList.of(), node.location());
    return new BadBoot(
        node,
        number,
        MachineDescriptionBuilder.builder().gpus(ImmutableList.of(gpus)).build(),
        ImmutableMap.of("gpus", ImmutableMap.of("count", count)),
        /* lasts= */ true);
  }

  static BadBoot withMemory(NodeConf node, int number, long mebibytes) {
    return new BadBoot(
        node,
        number,
        MachineDescriptionBuilder.builder().memory(mebibytes).build(),
        ImmutableMap.of("memory", mebibytes),
        /* lasts= */ true);
  }
}
