name: bf_max_job_test=0 is out of range, so Slurm logs it, takes the default and still backfills
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=bf_max_job_test=0,bf_interval=2
    NodeName=n[1-2]
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -t 60 --wrap 'sleep 600'
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: sbatch -N2 -t 60 --wrap 'sleep 600'
  - run: sbatch -t 5 --wrap 'sleep 200'
  - await: {job: 3, state: RUNNING}
    within: 40s
  - expect: {log: "Invalid SchedulerParameters bf_max_job_test: 0"}
