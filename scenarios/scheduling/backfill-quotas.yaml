name: bf_max_job_part, bf_max_job_user_part and bf_max_job_start bound a pass
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,bf_max_job_part=3,bf_max_job_user_part=2
    NodeName=n[1-2] CPUs=4
    PartitionName=a Nodes=ALL Default=YES
    PartitionName=b Nodes=ALL
steps:
  - run: salloc --no-shell -w n1 -n4 -t 60
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: sbatch -N2 -t 60 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -N2 -t 60 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -t 10 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch -N2 -t 60 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 5
  - run: sbatch -t 10 --wrap 'sleep infinity'
    user: user3
    stdout: Submitted batch job 6
  - run: sbatch -t 10 -p b --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 7
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %N %Y'
    stdout: |
      1 RUNNING n1 (null)
      2 PENDING  n[1-2]
      3 PENDING  n[1-2]
      4 PENDING  (null)
      5 PENDING  n[1-2]
      6 PENDING  (null)
      7 RUNNING n2 (null)
