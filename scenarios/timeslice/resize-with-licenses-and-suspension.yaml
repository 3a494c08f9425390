name: A job is shrunk twice, given more licenses and suspended
known_difference: Changing a running job's licenses is not modelled. Beyond that, sacct shows a step from before a resize as SUSPENDED, where Slurm leaves it RUNNING
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    DefMemPerCPU=100
    Licenses=foo:4
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N4 -n4 -L foo:2 --mem=500 -t 10 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - advance: 6s
  - run: scontrol update JobId=1 NumNodes=4
  - run: scontrol update JobId=1 NumNodes=3
  - run: scontrol show job 1 -d
    stdout: |
      JobId=1 JobName=wrap
         SLUID=[..]
         UserId=user1(61001) GroupId=user1(61001) MCS_label=N/A
         Priority=1 Nice=0 Account=(null) QOS=normal
         JobState=RUNNING Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         DerivedExitCode=0:0
         RunTime=00:00:[..] TimeLimit=00:10:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         ResizeTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=p AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=n[1-3]
         BatchHost=n1
         NumNodes=3 NumCPUs=3 NumTasks=3 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=3,mem=1500M,node=3,billing=3
         AllocTRES=cpu=3,mem=1500M,node=3,billing=3
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         JOB_GRES=(null)
           Nodes=n[1-3] CPU_IDs=0 Mem=500 GRES=
         MinCPUsNode=1 MinMemoryNode=500M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=foo:2 LicensesAlloc=foo:2 Network=(null)
         Command=(null)
         SubmitLine=sbatch -N4 -n4 -L foo:2 --mem=500 -t 10 --wrap sleep infinity
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1.out
  - run: scontrol update JobId=1 NumNodes=0
    stderr: Node count specification invalid for job 1
    exit: 1
  - run: scontrol update JobId=1 NumNodes=ALL
  - run: scontrol update JobId=1 MinMemoryNode=600
    stderr: Requested operation requires extern step for job 1
    exit: 1
  - run: scontrol update JobId=1 MinMemoryCPU=60
    stderr: Requested operation requires extern step for job 1
    exit: 1
  - run: scontrol update JobId=1 MinMemoryNode=300
    stderr: Requested operation requires extern step for job 1
    exit: 1
  - run: scontrol update JobId=1 Licenses=foo:1
    user: user1
    stderr: Access/permission denied for job 1
    exit: 1
  - run: scontrol update JobId=1 Licenses=foo:3
  - advance: 2s
  - run: scontrol update JobId=1 ReqNodeList=n[1,3]
  - run: scontrol update JobId=1 NodeList=
    stderr: Invalid node name specified for job 1
    exit: 1
  - advance: 3s
  - run: scontrol show job 1 -d
    stdout: |
      JobId=1 JobName=wrap
         SLUID=[..]
         UserId=user1(61001) GroupId=user1(61001) MCS_label=N/A
         Priority=1 Nice=0 Account=(null) QOS=normal
         JobState=RUNNING Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         DerivedExitCode=0:0
         RunTime=00:00:[..] TimeLimit=00:10:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         ResizeTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=p AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=n[1,3]
         BatchHost=n1
         NumNodes=2 NumCPUs=2 NumTasks=3 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=3,mem=1500M,node=3,billing=3
         AllocTRES=cpu=2,mem=1000M,node=2,billing=2
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         JOB_GRES=(null)
           Nodes=n[1,3] CPU_IDs=0 Mem=500 GRES=
         MinCPUsNode=1 MinMemoryNode=500M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=foo:3 LicensesAlloc=foo:3 Network=(null)
         Command=(null)
         SubmitLine=sbatch -N4 -n4 -L foo:2 --mem=500 -t 10 --wrap sleep infinity
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1.out
  - run: scontrol show lic
    stdout: |
      LicenseName=foo
          Total=4 Used=3 Free=1 Reserved=0 Remote=no
  - run: scontrol suspend 1
  - advance: 3s
  - run: scontrol update JobId=1 NumNodes=1
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: squeue -h -O State,NumNodes,ResizeTime,TimeUsed,NumTasks
    stdout: SUSPENDED           2                   INVALID             0:[..] 3
  - run: srun --jobid=1 -I true
    stderr: 'srun: error: Unable to create step for job 1: Access/permission denied'
    exit: 1
  - advance: 8s
  - run: sacct -n -P -o JobID,State,NNodes,ReqTRES,AllocTRES,Submit,Start,End,Timelimit
    stdout: |
      1|RESIZING|4|billing=4,cpu=4,mem=2000M,node=4|billing=4,cpu=4,mem=2000M,node=4|[..]|[..]|[..]|00:10:00
      1.batch|RUNNING|1||cpu=1,mem=500M,node=1|[..]|[..]|Unknown|
      1|RESIZING|3|billing=3,cpu=3,mem=1500M,node=3|billing=3,cpu=3,mem=1500M,node=3|[..]|[..]|[..]|00:10:00
      1|SUSPENDED|2|billing=3,cpu=3,mem=1500M,node=3|billing=2,cpu=2,mem=1000M,node=2|[..]|[..]|[..]|00:10:00
