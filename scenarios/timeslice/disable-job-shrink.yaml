name: disable_job_shrink refuses to take nodes from a job
description: It holds for root too.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=disable_job_shrink
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol update JobId=1 NumNodes=1
    stderr: Requested operation not supported on this system for job 1
    exit: 1
  - run: scontrol update JobId=1 NodeList=n1
    stderr: Requested operation not supported on this system for job 1
    exit: 1
  - run: squeue -h -o %N
    stdout: n[1-2]
