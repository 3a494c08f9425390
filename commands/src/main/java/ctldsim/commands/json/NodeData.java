package ctldsim.commands.json;

import com.google.common.collect.Lists;
import ctldsim.commands.show.TresText;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.CpuBind;
import ctldsim.common.conf.NodeConf;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.process.User;
import ctldsim.protocol.node.NextState;
import ctldsim.protocol.node.NodeFlag;
import ctldsim.protocol.node.NodeOrder;
import ctldsim.protocol.node.NodeReason;
import ctldsim.protocol.node.NodeStatus;
import ctldsim.protocol.node.NodeView;
import java.util.List;
import java.util.OptionalLong;
import java.util.stream.Stream;

/** A node as {@code scontrol show node --json} gives it, with Slurm's keys in Slurm's order. */
public final class NodeData {

  private NodeData() {}

  public static DataMap of(NodeView node, SlurmConf site) {
    DataMap data = new DataMap();
    putHardware(data, node);
    putResources(data, node);
    putIdentity(data, node, site);
    putReason(data, node);
    putUse(data, node);
    return data;
  }

  private static void putHardware(DataMap data, NodeView node) {
    NodeConf conf = node.conf();
    NodeView.SlurmdReport slurmd = node.slurmd();
    data.put("architecture", slurmd == null ? "" : slurmd.architecture())
        .blank("burstbuffer_network_address")
        .put("boards", conf.boards())
        .moment("boot_time", slurmd == null ? 0 : slurmd.bootTime())
        .number("tls_cert_last_renewal", 0)
        .put("cert_flags", node.notes().hasCertToken() ? List.of("TOKEN_SET") : List.of())
        .blank("cluster_name")
        .put("cores", conf.coresPerSocket())
        .put("specialized_cores", conf.specialCores())
        .put("cpu_binding", code(node.notes().cpuBind()))
        .put("cpu_load", 0)
        .number(
            "free_mem",
            slurmd == null ? OptionalLong.empty() : OptionalLong.of(slurmd.freeMemory()))
        .put("cpus", conf.cpus())
        .put("effective_cpus", node.effectiveCpus())
        .put("specialized_cpus", conf.specialCpus())
        .put("energy", noEnergy());
  }

  private static int code(CpuBind bind) {
    return switch (bind) {
      case OFF -> 0;
      case THREADS -> 2;
      case CORES -> 4;
      case SOCKETS -> 8;
      case LDOMS -> 16;
      case NONE -> 32;
    };
  }

  private static DataMap noEnergy() {
    return new DataMap()
        .put("average_watts", 0)
        .put("base_consumed_energy", 0)
        .put("consumed_energy", 0)
        .number("current_watts", 0)
        .put("previous_consumed_energy", 0)
        .put("last_collected", 0);
  }

  private static void putResources(DataMap data, NodeView node) {
    data.put("extra", node.notes().extra())
        .put("features", node.conf().features())
        .put("active_features", node.activeFeatures())
        .put("gpu_spec", node.restrictedCores())
        .put("gres", node.gres())
        .put("gres_drained", "N/A")
        .put("gres_used", node.gresUsed())
        .put("instance_id", node.notes().instanceId())
        .put("instance_type", node.notes().instanceType())
        .moment("last_busy", node.lastBusy())
        .put("mcs_label", node.mcsLabel())
        .put("specialized_memory", node.conf().memSpecLimit());
  }

  private static void putIdentity(DataMap data, NodeView node, SlurmConf site) {
    User owner = node.owner();
    data.put("name", node.name())
        .put("next_state_after_reboot", nextStateWords(node.nextState()))
        .put("address", node.notes().address())
        .put("hostname", node.notes().hostname())
        .put("state", stateWords(node.status()))
        .put("operating_system", node.slurmd() == null ? "" : "Linux")
        .put("owner", owner == null ? "" : owner.name())
        .put("partitions", node.partitions())
        .put("port", site.number(ConfKey.SLURMD_PORT))
        .put("real_memory", node.conf().realMemory())
        .put("res_cores_per_gpu", node.conf().restrictedCoresPerGpu());
  }

  private static List<String> nextStateWords(NextState next) {
    if (!next.isSet()) {
      return List.of("INVALID");
    }
    List<String> words = Lists.newArrayList(next.order() == NodeOrder.DOWN ? "DOWN" : "UNKNOWN");
    if (next.undrains()) {
      words.add("UNDRAIN");
    }
    if (next.order() == NodeOrder.RESUME) {
      words.add("RESUME");
    }
    return words;
  }

  /** The base state, then the flags, which have another order here than in the text. */
  public static List<String> stateWords(NodeStatus status) {
    return Stream.concat(Stream.of(status.base()), NodeFlag.BY_BIT.stream().filter(status::has))
        .map(Enum::name)
        .toList();
  }

  private static void putReason(DataMap data, NodeView node) {
    NodeReason reason = node.status().reason();
    data.put("comment", node.notes().comment())
        .put("reason", reason == null ? "" : reason.text())
        .moment("reason_changed_at", reason == null ? 0 : reason.time())
        .put("reason_set_by_user", reason == null ? "" : reason.user().name())
        .moment("resume_after", node.resumeAfter())
        .put("reservation", node.reservation())
        .number("suspend_time", node.suspendTime());
  }

  private static void putUse(DataMap data, NodeView node) {
    NodeConf conf = node.conf();
    NodeView.SlurmdReport slurmd = node.slurmd();
    data.put("alloc_memory", node.allocatedMemory())
        .put("alloc_cpus", node.allocatedCpus())
        .put("alloc_idle_cpus", conf.cpus() - node.allocatedCpus())
        .put("tres_used", TresText.of(node.allocatedTres()))
        .moment("slurmd_start_time", slurmd == null ? 0 : slurmd.startTime())
        .put("sockets", conf.sockets())
        .put("threads", conf.threadsPerCore())
        .put("temporary_disk", conf.tmpDisk())
        .put("weight", conf.weight())
        .put("topology", conf.topology())
        .put("tres", TresText.of(node.configuredTres()))
        .put("version", slurmd == null ? "" : slurmd.version());
  }
}
