name: scontrol show prints optional lines only for the jobs and nodes that have them
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    Licenses=cad:4
    NodeName=n[1-3] CPUs=4 RealMemory=8000 Features=a
    PartitionName=main Nodes=ALL Default=YES MaxTime=60 DefMemPerCPU=100
steps:
  - run: sbatch -N3 -n7 -L cad --no-requeue -C a --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: squeue -h -o %T
    stdout: RUNNING
    within: 70s
  - run: scontrol show job -d 1
    stdout: |
      JobId=1 JobName=wrap
         SLUID=s[..]
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=1 Nice=0 Account=(null) QOS=(null)
         JobState=RUNNING Reason=None Dependency=(null)
         Requeue=0 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         DerivedExitCode=0:0
         RunTime=[..] TimeLimit=01:00:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=[..]
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=n[1-3]
         BatchHost=n1
         NumNodes=3 NumCPUs=7 NumTasks=7 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=7,mem=700M,node=3,billing=7
         AllocTRES=cpu=7,mem=700M,node=3,billing=7
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         JOB_GRES=(null)
           Nodes=n1 CPU_IDs=0-3 Mem=400 GRES=
           Nodes=n2 CPU_IDs=0-1 Mem=200 GRES=
           Nodes=n3 CPU_IDs=0 Mem=100 GRES=
         MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0
         Features=a DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=cad LicensesAlloc=cad:1 Network=(null)
         Command=(null)
         SubmitLine=sbatch -N3 -n7 -L cad --no-requeue -C a --wrap sleep 600
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1.out
  - run: scontrol create reservation ReservationName=r StartTime=now Duration=60 Nodes=n3 Users=root Flags=IGNORE_JOBS
    stdout: 'Reservation created: r'
  - await: sinfo -h -N -O StateComplete:30
    stdout: "allocated\nmixed\nmixed+reserved"
    within: 70s
  - run: scontrol -d show node n3
    stdout: |
      NodeName=n3 Arch=[..] CoresPerSocket=1
         CPUAlloc=1 CPUEfctv=4 CPUTot=4 CPULoad=[..]
         AvailableFeatures=a
         ActiveFeatures=a
         Gres=(null)
         GresDrain=N/A
         NodeAddr=n3 NodeHostName=n3[..] Version=26.05.3
         OS=Linux[..]
         RealMemory=8000 AllocMem=100 FreeMem=[..] Sockets=4 Boards=1
         State=MIXED+RESERVED ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
         Partitions=main
         BootTime=[..] SlurmdStartTime=[..]
         LastBusyTime=[..] ResumeAfterTime=None SuspendTime=INFINITE
         CfgTRES=cpu=4,mem=8000M,billing=4
         AllocTRES=cpu=1,mem=100M
         CurrentWatts=0 AveWatts=0
         ReservationName=r
  - run: scontrol update NodeName=n1 State=DOWN Reason=fan ResumeAfter=600
  - await: squeue -h -o %T
    stdout: ""
    within: 70s
  - run: scontrol -o show job 1
    stdout: JobId=1 JobName=wrap UserId=root(0) GroupId=root(0) MCS_label=N/A Priority=1 Nice=0 Account=(null) QOS=(null) JobState=NODE_FAIL Reason=NodeDown FailedNode=n1 Dependency=(null) Requeue=0 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=[..] RunTime=[..] TimeLimit=01:00:00 TimeMin=N/A SubmitTime=[..] EligibleTime=[..] AccrueTime=[..] StartTime=[..] EndTime=[..] Deadline=N/A SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=[..] Partition=main AllocNode:Sid=localhost:0 ReqNodeList=(null) ExcNodeList=(null) NodeList=n[1-3] BatchHost=n1 NumNodes=3 NumCPUs=7 NumTasks=7 CPUs/Task=1 ReqB:S:C:T=0:0:*:* ReqTRES=cpu=7,mem=700M,node=3,billing=7 AllocTRES=cpu=7,mem=700M,node=3,billing=7 Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=* MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0 Features=a DelayBoot=00:00:00 OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=cad LicensesAlloc=cad:1 Network=(null) Command=(null) SubmitLine=sbatch -N3 -n7 -L cad --no-requeue -C a --wrap sleep 600 WorkDir=[..] StdErr= StdIn=/dev/null StdOut=[..]/slurm-1.out
  - run: scontrol -o show node n1
    stdout: 'NodeName=n1 Arch=[..] CoresPerSocket=1  CPUAlloc=0 CPUEfctv=4 CPUTot=4 CPULoad=[..] AvailableFeatures=a ActiveFeatures=a Gres=(null) NodeAddr=n1 NodeHostName=n1[..] Version=26.05.3 OS=Linux[..]  RealMemory=8000 AllocMem=0 FreeMem=[..] Sockets=4 Boards=1 State=DOWN ThreadsPerCore=1 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A Partitions=main  BootTime=[..] SlurmdStartTime=[..] LastBusyTime=[..] ResumeAfterTime=[..] SuspendTime=INFINITE CfgTRES=cpu=4,mem=8000M,billing=4 AllocTRES= CurrentWatts=0 AveWatts=0 Reason=fan [root@[..]]'
  - run: srun -n1 -w n2 true
  - run: scontrol show job 2
    stdout: |
      JobId=2 JobName=true
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=1 Nice=0 Account=(null) QOS=(null)
         JobState=COMPLETED Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=0 Reboot=0 ExitCode=0:0
         RunTime=[..] TimeLimit=01:00:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=[..]
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=n2 ExcNodeList=(null)
         NodeList=n2
         BatchHost=n2
         NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=100M,node=1,billing=1
         AllocTRES=cpu=1,mem=100M,node=1,billing=1
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=true
         SubmitLine=srun -n1 -w n2 true
         WorkDir=[..]
  - run: sbatch -a 1-4%2 -w n2 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - await: squeue -h -t R -S i -o %i
    stdout: "3_1\n3_2"
    within: 70s
  - run: scontrol -o show job 3
    stdout: |
      JobId=3 ArrayJobId=3 ArrayTaskId=3-4%2 ArrayTaskThrottle=2 JobName=wrap UserId=root(0) GroupId=root(0) MCS_label=N/A Priority=1 Nice=0 Account=(null) QOS=(null) JobState=PENDING Reason=JobArrayTaskLimit Dependency=(null) Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0 RunTime=[..] TimeLimit=01:00:00 TimeMin=N/A SubmitTime=[..] EligibleTime=[..] AccrueTime=[..] StartTime=Unknown EndTime=Unknown Deadline=N/A SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=[..] Partition=main AllocNode:Sid=localhost:0 ReqNodeList=n2 ExcNodeList=(null) NodeList= NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:* ReqTRES=cpu=1,mem=100M,node=1,billing=1 AllocTRES=(null) Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=* MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0 Features=(null) DelayBoot=00:00:00 OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null) Command=(null) SubmitLine=sbatch -a 1-4%2 -w n2 --wrap sleep 600 WorkDir=[..] StdErr= StdIn=/dev/null StdOut=[..]/slurm-3_4294967294.out
      JobId=5 ArrayJobId=3 ArrayTaskId=2 ArrayTaskThrottle=2 JobName=wrap UserId=root(0) GroupId=root(0) MCS_label=N/A Priority=1 Nice=0 Account=(null) QOS=(null) JobState=RUNNING Reason=None Dependency=(null) Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0 RunTime=[..] TimeLimit=01:00:00 TimeMin=N/A SubmitTime=[..] EligibleTime=[..] AccrueTime=[..] StartTime=[..] EndTime=[..] Deadline=N/A SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=[..] Partition=main AllocNode:Sid=localhost:0 ReqNodeList=n2 ExcNodeList=(null) NodeList=n2 BatchHost=n2 NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:* ReqTRES=cpu=1,mem=100M,node=1,billing=1 AllocTRES=cpu=1,mem=100M,node=1,billing=1 Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=* MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0 Features=(null) DelayBoot=00:00:00 OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null) Command=(null) SubmitLine=sbatch -a 1-4%2 -w n2 --wrap sleep 600 WorkDir=[..] StdErr= StdIn=/dev/null StdOut=[..]/slurm-3_2.out
      JobId=4 ArrayJobId=3 ArrayTaskId=1 ArrayTaskThrottle=2 JobName=wrap UserId=root(0) GroupId=root(0) MCS_label=N/A Priority=1 Nice=0 Account=(null) QOS=(null) JobState=RUNNING Reason=None Dependency=(null) Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0 RunTime=[..] TimeLimit=01:00:00 TimeMin=N/A SubmitTime=[..] EligibleTime=[..] AccrueTime=[..] StartTime=[..] EndTime=[..] Deadline=N/A SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=[..] Partition=main AllocNode:Sid=localhost:0 ReqNodeList=n2 ExcNodeList=(null) NodeList=n2 BatchHost=n2 NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:* ReqTRES=cpu=1,mem=100M,node=1,billing=1 AllocTRES=cpu=1,mem=100M,node=1,billing=1 Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=* MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0 Features=(null) DelayBoot=00:00:00 OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null) Command=(null) SubmitLine=sbatch -a 1-4%2 -w n2 --wrap sleep 600 WorkDir=[..] StdErr= StdIn=/dev/null StdOut=[..]/slurm-3_1.out
  - run: scontrol requeue 2
    stderr: Only batch jobs are accepted or processed for job 2
    exit: 1
  - run: scancel -b 2
    stderr: 'scancel: error: Kill job error on job id 2: Invalid job id specified'
    exit: 1
  - run: sbatch --begin=now+1day -t 30 -n2 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - run: scontrol -o show job 6
    stdout: JobId=6 JobName=wrap UserId=root(0) GroupId=root(0) MCS_label=N/A Priority=1 Nice=0 Account=(null) QOS=(null) JobState=PENDING Reason=BeginTime Dependency=(null) Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0 RunTime=[..] TimeLimit=00:30:00 TimeMin=N/A SubmitTime=[..] EligibleTime=[..] AccrueTime=[..] StartTime=[..] EndTime=[..] Deadline=N/A SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=[..] Partition=main AllocNode:Sid=localhost:0 ReqNodeList=(null) ExcNodeList=(null) NodeList= NumNodes=1-2 NumCPUs=2 NumTasks=2 CPUs/Task=1 ReqB:S:C:T=0:0:*:* ReqTRES=cpu=2,mem=200M,node=1,billing=2 AllocTRES=(null) Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=* MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0 Features=(null) DelayBoot=00:00:00 OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null) Command=(null) SubmitLine=sbatch --begin=now+1day -t 30 -n2 --wrap sleep 600 WorkDir=[..] StdErr= StdIn=/dev/null StdOut=[..]/slurm-6.out
  - run: scontrol update JobId=6 TimeLimit=120 StartTime=now
  - await: squeue -h -j 6 -o '%T %l'
    stdout: RUNNING 2:00:00
    within: 70s
