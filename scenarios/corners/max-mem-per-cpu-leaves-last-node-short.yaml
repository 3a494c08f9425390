name: Where MaxMemPerCPU doubles the CPUs of each task, the last node can keep the CPUs that were asked for
description: The job's least CPUs on a node stay as they were. The first node takes nearly all that the job needs, and the last is cut to that least.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    NodeName=n[1-4] CPUs=16 RealMemory=64000
    PartitionName=main Nodes=n[1-2] Default=YES MaxMemPerCPU=4000
    PartitionName=other Nodes=n[3-4] MaxMemPerCPU=4000
steps:
  - run: sbatch -N2 -n2 -c2 --mem-per-cpu=6000 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch -p other -N2 -c2 --mem-per-cpu=6000 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: sinfo -h -N -O 'NodeList:|,CPUsState:|,AllocMem:'
    stdout: |
      n1|4/12/0/16|12000
      n2|2/14/0/16|6000
      n3|4/12/0/16|12000
      n4|4/12/0/16|12000
