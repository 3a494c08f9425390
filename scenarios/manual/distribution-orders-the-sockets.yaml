name: The second level of --distribution says whether a job fills a socket or takes cores from each in turn
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] Sockets=2 CoresPerSocket=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 -n4 -m block:block --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 -n4 -m block:cyclic --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - advance: 3s
  - run: scontrol -d show job 1
    stdout: |
      JobId=1 JobName=wrap
      ...
           Nodes=n1 CPU_IDs=0-3 Mem=0 GRES=
      ...
  - run: scontrol -d show job 2
    stdout: |
      JobId=2 JobName=wrap
      ...
           Nodes=n2 CPU_IDs=0-1,4-5 Mem=0 GRES=
      ...
