name: With the DefaultTime that check offers for backfill-blind, a small job no longer overtakes a large one
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=bf_interval=2,bf_resolution=1
    NodeName=n[1-2]
    PartitionName=main Nodes=ALL Default=YES DefaultTime=4:00:00
steps:
  - run: sbatch --wrap 'sleep 600'
  - await: {job: 1, state: RUNNING}
    within: 20s
  - advance: 3s
  - run: sbatch -N2 --wrap 'sleep 600'
  - run: sbatch --wrap 'sleep 600'
  - advance: 40s
  - expect: {job: 3, state: PENDING}
  - run: scancel 1
  - await: {job: 2, state: RUNNING}
    within: 30s
