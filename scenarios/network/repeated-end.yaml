name: The copy of an earlier run's end does not end the next run
files:
  slurm.conf: |
    SchedulerParameters=requeue_delay=1
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 600'
  - await: {job: 1, state: RUNNING}
  - repeat: n1
    for: 1s
    lag: 3m
  - run: scontrol requeue 1
  - await: {job: 1, state: RUNNING, restarts: 1}
    within: 2m
  - advance: 4m
  - expect: {job: 1, state: RUNNING, restarts: 1}
