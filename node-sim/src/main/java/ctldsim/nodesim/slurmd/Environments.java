package ctldsim.nodesim.slurmd;

import com.google.common.base.Ascii;
import com.google.common.base.Joiner;
import com.google.common.collect.Lists;
import ctldsim.common.gres.Holding;
import ctldsim.common.hostlist.HostList;
import ctldsim.common.message.NodeShare;
import ctldsim.common.step.StepLaunch;
import ctldsim.common.topology.TopologyAddress;
import ctldsim.nodesim.device.DeviceEnvironment;
import ctldsim.nodesim.device.NodeDevices;
import ctldsim.nodesim.script.ProcessGroup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The variables that a node adds about itself and about a task's place in its step. */
final class Environments {
  private Environments() {}

  static Map<String, String> ofTask(
      StepLaunch launch, int nodeId, int local, TopologyAddress place) {
    StepLaunch.Share share = launch.shares().get(nodeId);
    Map<String, String> environment = new LinkedHashMap<>(launch.environment());
    environment.put("SLURMD_NODENAME", share.node());
    environment.put("SLURM_TOPOLOGY_ADDR", place.address());
    environment.put("SLURM_TOPOLOGY_ADDR_PATTERN", place.pattern());
    environment.put("SLURM_NODEID", Integer.toString(launch.firstNodeId() + nodeId));
    environment.put("SLURM_PROCID", Integer.toString(share.tasks().get(local)));
    environment.put("SLURM_LOCALID", Integer.toString(local));
    environment.put("SLURM_GTIDS", Joiner.on(',').join(share.tasks().asList()));
    environment.put("SLURM_TASK_PID", Integer.toString(ProcessGroup.FIRST_PROCESS_ID));
    // The controller sets it for a batch script.
    environment.putIfAbsent("SLURM_CPUS_ON_NODE", Integer.toString(share.cpus()));
    environment.putIfAbsent("TMPDIR", "/tmp");
    return environment;
  }

  static Map<String, String> ofNodeScript(JobShare share, String key) {
    RunningJob job = share.job;
    Map<String, String> environment =
        new LinkedHashMap<>(
            job.world.programInputs().jobVariables(job.run.jobId(), key.equals("Epilog")));
    String nodes = HostList.compress(Lists.transform(job.launch.shares(), NodeShare::node));
    environment.put("SLURMD_NODENAME", share.slurmd.node);
    environment.put("SLURM_CLUSTER_NAME", share.startup.site.config().slurm().clusterName());
    environment.put("SLURM_SCRIPT_CONTEXT", Ascii.toLowerCase(key) + "_slurmd");
    environment.put("SLURM_JOB_ID", Long.toString(job.run.jobId()));
    environment.put("SLURM_JOBID", Long.toString(job.run.jobId()));
    environment.put("SLURM_JOB_RESTART_COUNT", Integer.toString(job.run.restarts()));
    environment.put("SLURM_JOB_NODELIST", nodes);
    environment.put("SLURM_NODELIST", nodes);
    environment.put("SLURM_JOB_NUM_NODES", Integer.toString(job.launch.shares().size()));
    environment.put("SLURM_JOB_USER", job.launch.user().name());
    environment.put("SLURM_JOB_UID", Integer.toString(job.launch.user().uid()));
    environment.put("SLURM_UID", Integer.toString(job.launch.user().uid()));
    environment.put("SLURM_JOB_GID", Integer.toString(job.launch.user().uid()));
    NodeDevices devices = share.startup.devices;
    List<Holding> gres = share.share.gres();
    new DeviceEnvironment(devices, environment)
        .describe(
            DeviceEnvironment.Scope.NODE_SCRIPT, gres, devices.gpusBehind(gres), share.memory());
    return environment;
  }
}
