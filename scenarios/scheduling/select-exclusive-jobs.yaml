name: An exclusive job is charged whole nodes and spreads its tasks over them
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    DefMemPerCPU=100
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    NodeName=n[3-4] CPUs=8 RealMemory=8000
    NodeName=n5 CPUs=2 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --exclusive -N2 -n4 --wrap 'echo $SLURM_TASKS_PER_NODE $SLURM_JOB_CPUS_PER_NODE; sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch --exclusive --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --exclusive -n5 --mem=500 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -n5 --ntasks-per-node=3 --wrap 'echo $SLURM_TASKS_PER_NODE $SLURM_JOB_CPUS_PER_NODE; sleep infinity'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: squeue -h -S i -O JobID:3,NodeList:8,tres-alloc:40
    stdout: |
      1  n[1-2]  cpu=8,mem=800M,node=2,billing=8
      2  n5      cpu=2,mem=200M,node=1,billing=2
      3  n3      cpu=8,mem=500M,node=1,billing=8
      4          cpu=5,mem=500M,node=2,billing=5
  - run: scancel 1
  - advance: 6s
  - run: cat slurm-1.out slurm-4.out
    stdout: |
      2(x2) 4(x2)
      [[..]] error: *** JOB 1 ON n1 CANCELLED AT [..] DUE to SIGNAL Terminated ***
      3,2 3(x2)
