name: A job whose PrologSlurmctld fails or times out is requeued, or else cancelled
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PrologSlurmctld=/opt/site/before
    PrologEpilogTimeout=5
    NodeName=n1 CPUs=4
    PartitionName=p Nodes=ALL Default=YES
programs:
  PrologSlurmctld: |
    sleep 2
    if [ $SLURM_JOB_ID = 3 ]; then sleep 60; fi
    exit 1
steps:
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch --no-requeue --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 14s
  - run: squeue -h -t all -S i -O JobId:3,State:12,RestartCnt:3
    stdout: |
      1  PENDING     1
      2  CANCELLED   0
      3  PENDING     1
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: n1    idle    idle                                                none
  - expect: {log: "prolog_slurmctld JobId=1 prolog exit status 1:0"}
  - expect: {log: "prolog_slurmctld JobId=3 failed due to timing out"}
  - run: salloc echo ran
    stderr: |
      salloc: Granted job allocation 4
      salloc: Waiting for resource configuration
      ...
      salloc: PrologSlurmctld failed, job killed
      ...
      salloc: error: Job allocation 4 has been revoked
    exit: 1
  - run: srun echo ran
    stderr: 'srun: PrologSlurmctld failed, job killed'
    exit: 1
