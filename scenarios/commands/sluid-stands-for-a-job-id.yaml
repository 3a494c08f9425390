name: A SLUID stands for a job id in squeue, scontrol and scancel
description: A SLUID differs from run to run, so a script reads it from squeue.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=n1 Default=YES
steps:
  - run: sbatch -H --wrap 'sleep 100'
  - run: sbatch --wrap 'id=$(squeue -h -j 1 -o %s); scontrol update JobId=$id Comment=found; squeue -h -j $id -o %i,%k; scancel $id'
  - await: {job: 1, state: CANCELLED}
  - await: {job: 2, state: COMPLETED}
  - run: cat slurm-2.out
    stdout: 1,found
  - run: squeue -j s0000000000100
    stderr: 'slurm_load_jobs error: Invalid job id specified'
    exit: 1
  - run: scontrol show job 1+1
    stderr: Job 1+1 not found
    exit: 1
  - run: squeue -s 99
    stderr: 'squeue: error: Invalid job_step id: 99.??'
    exit: 1
