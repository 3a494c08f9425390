name: With --exclusive=mcs a job shares its node only with jobs of its label that ask the same
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    MCSPlugin=mcs/label
    NodeName=n[1-3] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: sbatch --mcs-label=red --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - advance: 2s
  - run: sbatch --mcs-label=red --exclusive=mcs --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - advance: 2s
  - run: sbatch --mcs-label=red --exclusive=mcs --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - advance: 2s
  - run: sbatch --mcs-label=blue --exclusive=mcs --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - advance: 2s
  - run: sbatch --exclusive=mcs --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - advance: 2s
  - run: sbatch --mcs-label=red -w n2 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - advance: 2s
  - run: sbatch --mcs-label=green --exclusive=mcs --wrap 'sleep 600'
    stdout: Submitted batch job 7
  - advance: 3s
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    stdout: |
      1  RUNNING  None       n1  red     NO   NO
      2  RUNNING  None       n2  red     MCS  NO
      3  RUNNING  None       n2  red     MCS  NO
      4  RUNNING  None       n3  blue    MCS  NO
      5  RUNNING  None       n1  (null)  MCS  NO
      6  PENDING  Resources      red     NO   NO
      7  PENDING  Resources      green   MCS  NO
  - run: scontrol show node n2
    stdout: |
      NodeName=n2 Arch=x86_64 CoresPerSocket=1
         CPUAlloc=2 CPUEfctv=4 CPUTot=4 CPULoad=[..]
         AvailableFeatures=(null)
         ActiveFeatures=(null)
         Gres=(null)
         NodeAddr=n2 NodeHostName=n2 [..]Version=26.05.3
         OS=[..]
         RealMemory=1 AllocMem=0 FreeMem=[..] Sockets=4 Boards=1
         State=MIXED ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=red
         Partitions=main
         BootTime=[..] SlurmdStartTime=[..]
         LastBusyTime=[..] ResumeAfterTime=None SuspendTime=INFINITE
         CfgTRES=cpu=4,mem=1M,billing=4
         AllocTRES=cpu=2
         CurrentWatts=0 AveWatts=0
  - run: scontrol update job=2 MCSLabel=blue
    stderr: Job is no longer pending execution for job 2
    exit: 1
  - run: scontrol update job=7 MCSLabel=blue
  - advance: 3s
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    stdout: |
      1  RUNNING  None       n1  red     NO   NO
      2  RUNNING  None       n2  red     MCS  NO
      3  RUNNING  None       n2  red     MCS  NO
      4  RUNNING  None       n3  blue    MCS  NO
      5  RUNNING  None       n1  (null)  MCS  NO
      6  PENDING  Resources      red     NO   NO
      7  RUNNING  None       n3  blue    MCS  NO
  - run: scancel 2 3
  - advance: 4s
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    stdout: |
      1  RUNNING  None       n1  red     NO   NO
      4  RUNNING  None       n3  blue    MCS  NO
      5  RUNNING  None       n1  (null)  MCS  NO
      6  RUNNING  None       n2  red     NO   NO
      7  RUNNING  None       n3  blue    MCS  NO
  - run: scontrol update job=6 MCSLabel=
    stderr: Job is no longer pending execution for job 6
    exit: 1
  - run: salloc -Q -I --no-shell --mcs-label=x --exclusive=mcs
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: srun --test-only --mcs-label=x --exclusive=mcs true
    stderr: 'srun: Job 9 to start at [..] a using 1 processors on nodes n1 in partition main'
