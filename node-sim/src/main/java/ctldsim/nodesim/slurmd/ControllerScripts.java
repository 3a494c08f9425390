package ctldsim.nodesim.slurmd;

import com.google.common.collect.HashBasedTable;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.Table;
import ctldsim.common.conf.ConfKey;
import ctldsim.common.conf.SlurmConf;
import ctldsim.common.message.ControllerMessage;
import ctldsim.common.message.JobRun;
import ctldsim.common.message.JobScript;
import ctldsim.common.message.NodeMessage;
import ctldsim.common.process.ExitStatus;
import ctldsim.common.process.Output;
import ctldsim.common.process.ProgramCall;
import ctldsim.common.process.RunningGroup;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Runs the prologs and epilogs of jobs and reservations on the controller's host. One without a
 * script succeeds.
 */
public final class ControllerScripts {
  private final MachineEnvironment world;
  private final Scripts scripts;
  private final Table<Long, JobScript, RunningGroup> running = HashBasedTable.create();

  public ControllerScripts(MachineEnvironment world, Scripts scripts) {
    this.world = world;
    this.scripts = scripts;
  }

  public void run(ControllerMessage.RunScript order, String hostname) {
    JobRun run = order.run();
    RunningGroup earlier = running.remove(run.jobId(), JobScript.PROLOG_SLURMCTLD);
    if (earlier != null) {
      earlier.signalAll(ExitStatus.SIGKILL);
    }
    JobScript script = order.script();
    if (script != null && scripts.has(script.key())) {
      running.put(run.jobId(), script, start(run, script, hostname));
    } else if (script != null) {
      world.send(
          new NodeMessage.ScriptEnded(run, script, ExitStatus.SUCCESS, /* timedOut= */ false));
    }
  }

  public void run(ControllerMessage.RunReservationScript order, String hostname) {
    SlurmConf conf = world.config().get().slurm();
    String key = order.program().spelling();
    if (scripts.has(key)) {
      scripts.runWithin(
          order.program() == ConfKey.RESV_EPILOG ? conf.epilogTimeout() : conf.prologTimeout(),
          new ProgramCall(key, List.of(order.reservation()), ImmutableMap.of()),
          hostname,
          Output.DISCARD,
          (status, timedOut) -> {});
    }
  }

  private RunningGroup start(JobRun run, JobScript script, String hostname) {
    SlurmConf conf = world.config().get().slurm();
    boolean isEpilog = script == JobScript.EPILOG_SLURMCTLD;
    Map<String, String> environment =
        new LinkedHashMap<>(world.programInputs().controllerVariables(run.jobId(), isEpilog));
    environment.put("SLURM_CLUSTER_NAME", conf.clusterName());
    environment.put("SLURM_SCRIPT_CONTEXT", isEpilog ? "epilog_slurmctld" : "prolog_slurmctld");
    return scripts.runWithin(
        isEpilog ? conf.epilogTimeout() : conf.prologTimeout(),
        new ProgramCall(script.key(), List.of(), environment),
        hostname,
        Output.DISCARD,
        (status, timedOut) -> {
          running.remove(run.jobId(), script);
          world.send(new NodeMessage.ScriptEnded(run, script, status, timedOut));
        });
  }
}
