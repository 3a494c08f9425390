name: With EnforcePartLimits=ALL any listed partition can refuse a job
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    EnforcePartLimits=ALL
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-4] CPUs=2
    PartitionName=main Nodes=ALL Default=YES MaxTime=60 DefaultTime=10 MaxNodes=2
    PartitionName=long Nodes=ALL MaxTime=600 MinNodes=2
    PartitionName=off Nodes=ALL State=DOWN
    PartitionName=drain Nodes=ALL State=DRAIN
    PartitionName=staff Nodes=ALL AllowGroups=user2
steps:
  - run: sbatch -t 61 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - run: sbatch -t 61 --time-min=30 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - run: sbatch -t 100 --time-min=70 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - run: sbatch -t 10 --time-min=20 --wrap 'sleep infinity'
    stderr: "sbatch: error: Batch job submission failed: Invalid time-min specification (exceeds job's time or other limits)"
    exit: 1
  - run: sbatch -N3 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Node count specification invalid'
    exit: 1
  - run: sbatch -n9 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: More processors requested than permitted'
    exit: 1
  - run: sbatch -n6 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested partition configuration not available now'
    exit: 1
  - run: sbatch -N5 -p off --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -p long -N1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Node count specification invalid'
    exit: 1
  - run: sbatch -p main,long -N2 -t 100 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - run: sbatch -p main,long -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -p main,off --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -p main,drain --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -p drain --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Required partition not available (inactive or drain)'
    exit: 1
  - run: sbatch -p main,nope --wrap 'sleep infinity'
    stderr: |
      sbatch: error: invalid partition specified: nope
      sbatch: error: Batch job submission failed: Invalid partition name specified
    exit: 1
  - run: sbatch -p staff --wrap 'sleep infinity'
    user: user1
    stderr: "sbatch: error: Batch job submission failed: User's group not permitted to use this partition"
    exit: 1
  - run: sbatch --nice=-5 --wrap 'sleep infinity'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid --nice value'
    exit: 1
  - run: sbatch -t 0 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %P %l'
    stdout: |
      2 PENDING PartitionDown off UNLIMITED
      3 RUNNING None main 10:00
      4 RUNNING None main 10:00
      5 RUNNING None main 10:00
