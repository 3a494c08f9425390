name: A deadline shortens a job's time limit, or ends a job that waits too long
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n1 CPUs=3
    PartitionName=main Nodes=ALL Default=YES MaxTime=600
steps:
  - run: sbatch --deadline=now+1850 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch --deadline=now+1850 -t 60 --time-min=10 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --deadline=now+1850 -t 20 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch --deadline=now+70 -t 1 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch --deadline=now+70 -t 1 -H --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch --deadline=now+1850 -t 20 -b now+1000 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 RUNNING None
      2 RUNNING None
      3 RUNNING None
      4 PENDING Resources
      5 PENDING JobHeldUser
  - advance: 40s
  - run: squeue -h -S i -t all -O JobID:4,State:10,Reason:14,TimeLimit:8 -j 2,3,4,5
    stdout: |
      2   RUNNING   None          30:00
      3   RUNNING   None          20:00
      4   DEADLINE  DeadLine      1:00
      5   PENDING   JobHeldUser   1:00
