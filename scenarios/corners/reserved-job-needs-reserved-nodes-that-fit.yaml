name: A job is refused if the nodes that its active reservation has in its partition could never hold it
description: Before the reservation begins, the same job is accepted.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    DefMemPerCPU=100
    NodeName=small[1-2] CPUs=2 RealMemory=8000
    NodeName=big[1-2] CPUs=8 RealMemory=8000
    PartitionName=all Nodes=ALL Default=YES
    PartitionName=big Nodes=big[1-2]
steps:
  - run: scontrol create reservation ReservationName=now Users=root StartTime=now Duration=60 Nodes=small1
    stdout: 'Reservation created: now'
  - run: scontrol create reservation ReservationName=later Users=root StartTime=now+45minutes Duration=60 Nodes=small2
    stdout: 'Reservation created: later'
  - advance: 2s
  - run: sbatch -t 5 --reservation=now -p big --wrap 'sleep 86400'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -t 5 --reservation=now -c4 --wrap 'sleep 86400'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -t 5 --reservation=now -N2 --wrap 'sleep 86400'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -t 5 --reservation=now -w big1 --wrap 'sleep 86400'
    stderr: |
      sbatch: error: Problem using reservation
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -t 5 --reservation=now -n3 --wrap 'sleep 86400'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch -t 5 --reservation=later -p big --wrap 'sleep 86400'
    stdout: Submitted batch job 6
  - run: sbatch -t 5 --reservation=now -p big,all --wrap 'sleep 86400'
    stdout: Submitted batch job 7
  - advance: 4s
  - run: squeue -h -S i -o '%i|%P|%T|%N|%r'
    stdout: |
      6|big|PENDING||Reservation
      7|all|RUNNING|small1|None
