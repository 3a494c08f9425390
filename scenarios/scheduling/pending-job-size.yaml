name: The nodes and CPUs that a waiting job shows
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    GresTypes=gpu
    NodeName=n[1-4] Sockets=1 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=1000 Gres=gpu:2
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: salloc --no-shell -N4 --exclusive
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n[1-4] are ready for job
  - run: sbatch -n7 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -n7 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -n3 -c3 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch --exclusive --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -N2-3 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -N2-3 -c2 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - run: sbatch -N2 --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - run: sbatch --gpus=5 --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - run: sbatch --gpus=3 --cpus-per-gpu=2 --wrap 'sleep infinity'
    stdout: Submitted batch job 11
  - run: sbatch -n3 --gpus-per-task=2 --wrap 'sleep infinity'
    stdout: Submitted batch job 12
  - run: sbatch -n5 --ntasks-per-node=2 --wrap 'sleep infinity'
    stdout: Submitted batch job 13
  - run: sbatch -n7 -H --wrap 'sleep infinity'
    stdout: Submitted batch job 14
  - run: sbatch -n3 -c3 -H --wrap 'sleep infinity'
    stdout: Submitted batch job 15
  - run: sbatch -n7 -d afterok:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 16
  - run: sbatch -n7 -a 1-2 --wrap 'sleep infinity'
    stdout: Submitted batch job 17
  - run: sbatch --gpus=5 -H --wrap 'sleep infinity'
    stdout: Submitted batch job 18
  - run: sbatch --mincpus=3 --wrap 'sleep infinity'
    stdout: Submitted batch job 19
  - run: sbatch -w n[1-2] --wrap 'sleep infinity'
    stdout: Submitted batch job 20
  - advance: 5s
  - run: squeue -h -S i -O JobID:4,Reason:13,NumNodes:3,NumCPUs:3,NumTasks:3,MinCPUs:3,MaxNodes:3,tres-alloc:50
    stdout: |
      1   None         4  16 4  1  4  cpu=16,node=4,billing=16
      2   Resources    2  7  7  1  7  cpu=7,mem=1000M,node=1,billing=7
      3   Priority     2  7  7  1  7  cpu=7,mem=1000M,node=1,billing=7
      4   Priority     1  1  1  1  1  cpu=1,mem=1000M,node=1,billing=1
      5   Priority     3  9  3  3  3  cpu=9,mem=1000M,node=1,billing=9
      6   Priority     1  1  1  1  1  cpu=1,mem=1000M,node=1,billing=1
      7   Priority     3  1  2  1  3  cpu=1,mem=2000M,node=2,billing=1
      8   Priority     3  2  2  2  3  cpu=2,mem=2000M,node=2,billing=2
      9   Priority     2  2  2  1  2  cpu=2,mem=2000M,node=2,billing=2
      10  Priority     3  1  1  1  3  cpu=1,mem=1000M,node=1,billing=1
      11  Priority     2  6  1  1  2  cpu=6,mem=1000M,node=1,billing=6
      12  Priority     3  3  3  1  3  cpu=3,mem=1000M,node=1,billing=3
      13  Priority     3  5  5  2  5  cpu=5,mem=3000M,node=3,billing=5
      14  JobHeldUser  2  7  7  1  7  cpu=7,mem=1000M,node=1,billing=7
      15  JobHeldUser  3  9  3  3  3  cpu=9,mem=1000M,node=1,billing=9
      16  Dependency   2  7  7  1  7  cpu=7,mem=1000M,node=1,billing=7
      17  Priority     2  7  7  1  7  cpu=7,mem=1000M,node=1,billing=7
      18  JobHeldUser  1  1  1  1  1  cpu=1,mem=1000M,node=1,billing=1
      19  Priority     1  1  1  3  1  cpu=1,mem=1000M,node=1,billing=1
      20  Priority     2  2  2  1  2  cpu=2,mem=2000M,node=2,billing=2
  - run: scontrol show job 3
    contains:
      - NumNodes=2-7 NumCPUs=7 NumTasks=7 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
      - ReqTRES=cpu=7,mem=1000M,node=1,billing=7
  - run: scontrol show job 7
    contains:
      - NumNodes=3-3 NumCPUs=1 NumTasks=2 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
      - ReqTRES=cpu=1,mem=2000M,node=2,billing=1
  - run: scontrol show job 10
    contains:
      - NumNodes=3 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
      - ReqTRES=cpu=1,mem=1000M,node=1,billing=1
