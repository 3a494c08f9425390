package ctldsim.commands.submit.options;

import static java.util.stream.Collectors.joining;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import ctldsim.commands.getopt.OptionTable;
import ctldsim.commands.getopt.OptionVariables;

/** The variables that stand in for options. This is how srun inherits its job's size. */
final class InputVariables {
  /** What follows each command's prefix. */
  private static final String OF_ALL =
      """
      ACCOUNT=account ACCTG_FREQ=acctg-freq BURST_BUFFER=bb CLUSTER_CONSTRAINT=cluster-constraint
      CLUSTERS=clusters CONSOLIDATE_SEGMENTS=consolidate-segments CONSTRAINT=constraint
      CORE_SPEC=core-spec CPU_FREQ_REQ=cpu-freq CPUS_PER_GPU=cpus-per-gpu DEBUG=verbose
      DELAY_BOOT=delay-boot EXCLUSIVE=exclusive GPU_BIND=gpu-bind GPU_FREQ=gpu-freq GPUS=gpus
      GPUS_PER_NODE=gpus-per-node GPUS_PER_SOCKET=gpus-per-socket GPUS_PER_TASK=gpus-per-task
      GRES=gres GRES_FLAGS=gres-flags HINT=hint MEM_BIND=mem-bind MEM_PER_CPU=mem-per-cpu
      MEM_PER_GPU=mem-per-gpu MEM_PER_NODE=mem NETWORK=network NO_KILL=no-kill OVERCOMMIT=overcommit
      PARTITION=partition PROFILE=profile QOS=qos REQ_SWITCH=switches RESERVATION=reservation
      SIGNAL=signal SPREAD_JOB=spread-job SPREAD_SEGMENTS=spread-segments THREAD_SPEC=thread-spec
      THREADS_PER_CORE=threads-per-core TIMELIMIT=time TRES_BIND=tres-bind
      TRES_PER_TASK=tres-per-task USE_MIN_NODES=use-min-nodes WCKEY=wckey
      """;

  /** What follows each command's own name, which for srun is not its prefix. */
  private static final String AFTER_NAME =
      "CONTAINER=container CONTAINER_ID=container-id CONTAINER_TYPE=container-type SEGMENT_SIZE=segment ";

  private static final String OF_SBATCH =
      """
      SBATCH_ARRAY_INX=array SBATCH_BATCH=batch SBATCH_DISTRIBUTION=distribution SBATCH_ERROR=error
      SBATCH_EXPORT=export SBATCH_GET_USER_ENV=get-user-env SBATCH_IGNORE_PBS=ignore-pbs
      SBATCH_INPUT=input SBATCH_JOB_NAME=job-name SBATCH_NO_REQUEUE=no-requeue
      SBATCH_OPEN_MODE=open-mode SBATCH_OUTPUT=output SBATCH_REQUEUE=requeue SBATCH_WAIT=wait
      SBATCH_WAIT_ALL_NODES=wait-all-nodes SLURM_CLUSTERS=clusters SLURM_HINT=hint
      """;

  private static final String OF_SALLOC =
      """
      SALLOC_BELL=bell SALLOC_IMMEDIATE=immediate SALLOC_KILL_CMD=kill-command
      SALLOC_NO_BELL=no-bell SALLOC_WAIT_ALL_NODES=wait-all-nodes SLURM_CLUSTERS=clusters
      SLURM_HINT=hint
      """;

  private static final String OF_SRUN =
      """
      SLURM_BCAST=bcast SLURM_BCAST_EXCLUDE=bcast-exclude SLURM_COMPRESS=compress
      SLURM_CPU_BIND=cpu-bind SLURM_CPUS_PER_TASK=cpus-per-task SLURM_DEPENDENCY=dependency
      SLURM_DISABLE_STATUS=disable-status SLURM_DISTRIBUTION=distribution SLURM_EPILOG=epilog
      SLURM_EXACT=exact SLURM_EXPORT_ENV=export SRUN_EXPORT_ENV=export
      SLURM_EXTERNAL_LAUNCHER=external-launcher SLURM_JOB_ID=jobid SLURM_JOB_NAME=job-name
      SLURM_JOB_NUM_NODES=nodes SLURM_KILL_BAD_EXIT=kill-on-bad-exit SLURM_LABELIO=label
      SLURM_MPI_TYPE=mpi SLURM_NCORES_PER_SOCKET=cores-per-socket SLURM_NPROCS=ntasks
      SLURM_NSOCKETS_PER_NODE=sockets-per-node SLURM_NTASKS=ntasks
      SLURM_NTASKS_PER_CORE=ntasks-per-core SLURM_NTASKS_PER_GPU=ntasks-per-gpu
      SLURM_NTASKS_PER_NODE=ntasks-per-node SLURM_NTASKS_PER_TRES=ntasks-per-gpu
      SLURM_OOM_KILL_STEP=oom-kill-step SLURM_OPEN_MODE=open-mode SLURM_OVERLAP=overlap
      SLURM_PROLOG=prolog SLURM_REMOTE_CWD=chdir SLURM_RESV_PORTS=resv-ports
      SLURM_SEND_LIBS=send-libs SLURM_SRUN_MULTI=multi-prog SLURM_STDERRMODE=error
      SLURM_STDINMODE=input SLURM_STDOUTMODE=output SLURM_TASK_EPILOG=task-epilog
      SLURM_TASK_PROLOG=task-prolog SLURM_THREADS=threads SLURM_UNBUFFEREDIO=unbuffered
      SLURM_WAIT=wait SLURM_WORKING_DIR=chdir SLURMD_DEBUG=slurmd-debug SRUN_ERROR=error
      SRUN_INPUT=input SRUN_OUTPUT=output
      """;

  private static final String UNREAD = "Slurm's manual lists it, but Slurm does nothing with it";

  private InputVariables() {}

  static OptionVariables<JobOptions> of(Client client, OptionTable<JobOptions> table) {
    String own =
        switch (client) {
          case SBATCH -> OF_SBATCH;
          case SRUN -> OF_SRUN;
          case SALLOC -> OF_SALLOC;
        };
    OptionVariables<JobOptions> variables =
        new OptionVariables<>(
                table,
                own + prefixed(client.name() + "_", AFTER_NAME) + prefixed(client.prefix, OF_ALL))
            .flagsCanBeOff()
            .readElsewhere(FailureStatus.ERROR, "the status when the job or step is refused")
            .noEffect(client.prefix + "POWER", UNREAD)
            .readElsewhere(client.prefix + TopologyOptions.WAIT_VARIABLE, "the time of --switches");
    if (client != Client.SBATCH) {
      variables.readElsewhere(FailureStatus.IMMEDIATE, "the status when --immediate gives up");
    }
    if (client != Client.SALLOC) {
      variables
          .noEffect("SLURM_UMASK", "simulated files have no modes")
          .notModelled("SLURM_STEP_KILLED_MSG_NODE_ID");
    }
    if (client == Client.SRUN) {
      variables
          .readElsewhere(OptionReader.PLANE_SIZE, "the size for --distribution=plane")
          .noEffect(
              "PMI_FANOUT PMI_FANOUT_OFF_HOST PMI_TIME SLURM_PMI_KVS_NO_DUP_KEYS",
              "tasks exchange no messages")
          .noEffect(
              "SLURM_IMMEDIATE SLURM_NNODES SLURM_NTASKS_PER_SOCKET SLURM_OOMKILLSTEP", UNREAD)
          .notModelled("SLURM_SRUN_REDUCE_TASK_EXIT_MSG SLURM_STEP_GRES SLURM_TEST_EXEC");
    }
    return variables;
  }

  private static String prefixed(String prefix, String pairs) {
    return Splitter.on(CharMatcher.whitespace())
        .omitEmptyStrings()
        .splitToStream(pairs)
        .map(pair -> prefix + pair + " ")
        .collect(joining());
  }
}
