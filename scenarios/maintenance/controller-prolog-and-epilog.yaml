name: A job is CONFIGURING during PrologSlurmctld, and COMPLETING during EpilogSlurmctld
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PrologSlurmctld=/opt/site/before
    EpilogSlurmctld=/opt/site/after
    SchedulerParameters=sched_interval=2
    NodeName=n1 CPUs=1
    PartitionName=p Nodes=ALL Default=YES
programs:
  PrologSlurmctld: |
    sleep 6
    echo $SLURM_SCRIPT_CONTEXT $SLURM_JOB_ID $SLURM_JOB_NAME $SLURM_JOB_GROUP $SLURM_JOB_NODELIST >> order
  EpilogSlurmctld: |
    sleep 8
    echo $SLURM_SCRIPT_CONTEXT $SLURM_JOB_ID $SLURM_JOB_EXIT_CODE2 >> order
    exit 1
steps:
  - run: sbatch -J first -t 5 --wrap 'echo script >> order; sleep 2; exit 3'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING}
    within: 20s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: 1 CONFIGURING None n1
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: n1    alloc   allocated                                           none
  - await: {job: 1, state: RUNNING}
    after: 3s
    within: 10s
  - await: {job: 1, state: COMPLETING}
    within: 10s
  - advance: 2s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: 1 COMPLETING NonZeroExitCode
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: n1    idle    idle                                                none
  - await: {job: 1, state: FAILED}
    after: 2s
    within: 10s
  - run: salloc -J second echo ran
    stdout: ran
    stderr: |
      salloc: Granted job allocation 2
      salloc: Waiting for resource configuration
      salloc: Nodes n1 are ready for job
      salloc: Relinquishing job allocation 2
  - run: sbatch -H -J third --wrap true
    stdout: Submitted batch job 3
  - run: scancel 3
  - advance: 11s
  - run: cat order
    stdout: |
      prolog_slurmctld 1 first root n1
      script
      epilog_slurmctld 1 3:0
      prolog_slurmctld 2 second root n1
      epilog_slurmctld 2 0:0
