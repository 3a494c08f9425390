name: Only with --ctld does scancel take one waiting component from its heterogeneous job
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=bf_interval=2
    NodeName=n[1-2]
    PartitionName=a Nodes=ALL Default=YES
    PartitionName=b Nodes=ALL
steps:
  - run: "sbatch -H -p a : -p b --wrap 'sleep 600'"
    stdout: Submitted batch job 1
  - run: scancel -p b
    stderr: 'scancel: error: Kill job error on job id 2: Operation not permitted on individual component of heterogeneous job'
    exit: 60
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 PENDING
      1+1 PENDING
  - run: scancel --ctld -p b
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 PENDING
      1+1 CANCELLED
  - run: scontrol release 1
    stderr: |
      Job has already finished for job 1
      slurm_suspend error:Job has already finished
    exit: 1
  - advance: 8s
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 PENDING
      1+1 CANCELLED
