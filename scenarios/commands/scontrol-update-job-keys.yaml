name: scontrol update changes what a pending job asks for, and refuses most of it for a running one
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=bw
    Licenses=cad:4
    NodeName=n[1-4] CPUs=4 RealMemory=8000 Features=a,b Gres=bw:4
    PartitionName=main Nodes=ALL Default=YES MaxTime=120
    PartitionName=other Nodes=ALL
steps:
  - run: sbatch -t 60 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - await: squeue -h -o %T
    stdout: RUNNING
    within: 70s
  - run: sbatch -H -t 60 --wrap true
    user: user1
    stdout: Submitted batch job 2
  - run: scontrol update JobId=2 NumNodes=2 NumTasks=4 CPUsPerTask=2 MinMemoryNode=1000 Features=a Comment=hello Gres=bw:2 Licenses=cad:1 Requeue=0 ExcNodeList=n1 StdOut=/tmp/x.out Nice=5 TimeMin=10 Dependency=afterok:1
    user: user1
  - run: scontrol show job 2
    stdout: |
      JobId=2 JobName=wrap
         UserId=user1(61001) GroupId=user1(61001) MCS_label=N/A
         Priority=0 Nice=5 Account=(null) QOS=(null)
         JobState=PENDING Reason=JobHeldUser Dependency=afterok:1(unfulfilled)
         Requeue=0 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=01:00:00 TimeMin=00:10:00
         SubmitTime=[..] EligibleTime=Unknown
         AccrueTime=Unknown
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=n1
         NodeList=
         NumNodes=2-2 NumCPUs=8 NumTasks=4 CPUs/Task=2 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=8,mem=2000M,node=2,billing=8
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=[..] MinMemoryNode=1000M MinTmpDiskNode=0
         Features=a DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=cad:1 LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -H -t 60 --wrap true
         WorkDir=[..]
         Comment=hello
         StdErr=
         StdIn=/dev/null
         StdOut=/tmp/x.out
         TresPerNode=gres/bw:2
  - run: scontrol update JobId=2 Dependency= Features= ExcNodeList= Licenses= Gres=bw:0 Comment=
  - run: squeue -h -j 2 -o '%f %x %W %b'
    stdout: (null)  (null) gres/bw:0
  - run: sbatch -H -t 60 --wrap true
    user: user1
    stdout: Submitted batch job 3
  - run: scontrol update JobId=3 NumCPUs=3
  - run: squeue -h -j 3 -o '%C %D %c'
    stdout: 3 1 1
  - run: scontrol update JobId=3 MinMemoryCPU=1G
    stderr: 'scontrol: error: Invalid MinMemoryCPU value: 1G'
    exit: 1
  - run: scontrol update JobId=3 Features=zz
    stderr: Invalid feature specification for job 3
    exit: 1
  - run: scontrol update JobId=3 Dependency=afterok:77
    stderr: Job dependency problem for job 3
    exit: 1
  - run: scontrol update JobId=3 Dependency=afterok:3
    stderr: Job dependency problem for job 3
    exit: 1
  - run: scontrol update JobId=3 Gres=zz:1
    stderr: Invalid generic resource (gres) specification for job 3
    exit: 1
  - run: scontrol update JobId=3 TimeLimit=90
    user: user1
  - run: scontrol update JobId=3 Nice=-5
    user: user1
    stderr: Access/permission denied for job 3
    exit: 1
  - run: scontrol update JobId=3 Nice
    user: user1
  - run: squeue -h -j 3 -o %y
    stdout: '100'
  - run: scontrol update JobId=3 Nice=10
    user: user1
  - run: scontrol update JobId=3 TimeLimit=-10
  - run: scontrol update JobId=3 TimeLimit-=100
    stderr: 'scontrol: error: TimeLimit decrement larger than current time limit (100 > 80)'
    exit: 1
  - run: scontrol update JobId=3 TimeMin=100
    stderr: Invalid time-min specification (exceeds job's time or other limits) for job 3
    exit: 1
  - run: scontrol update JobId=3 TimeLimit=UNLIMITED
  - run: scontrol update JobId=3 TimeLimit+=1
    stderr: 'scontrol: error: Cannot increment/decrement TimeLimit when set to UNLIMITED.'
    exit: 1
  - run: scontrol update JobId=3 ArrayTaskThrottle=2
    stderr: |
      scontrol: error: Update of ArrayTaskThrottle is only allowed on ArrayJobId
      Requested operation not supported on this system for job 3
    exit: 1
  - run: scontrol update JobId=3 EndTime=now+1hour
    stderr: Job is not running for job 3
    exit: 1
  - run: scontrol update JobId=3 StartTime=garbage
    stderr: |
      Invalid time specification (pos=0): garbage
      No changes specified
    exit: 1
  - run: scontrol update JobId=3 Priority=high
    stderr: 'scontrol: error: Invalid Priority value: high'
    exit: 1
  - run: scontrol update JobId=3 Nice+=1
    stderr: 'scontrol: error: Option Nice+=1 does not accept [+|-]= syntax'
    exit: 1
  - run: scontrol update JobId=3 Reservation=x
    stderr: Requested reservation is invalid for job 3
    exit: 1
  - run: scontrol update JobId=3
    stderr: No changes specified
    exit: 1
  - run: scontrol update JobName=wrap Comment=all
  - run: squeue -h -S i -o '%i %k'
    stdout: |
      1 all
      2 all
      3 all
  - run: scontrol update JobName=zz Comment=all
    stderr: "scontrol: error: No jobs with name 'zz'"
    exit: 1
  - run: scontrol update JobId=x TimeLimit=1
    stderr: Invalid job id specified for job x
    exit: 1
  - run: scontrol update JobId=1 Name=new Comment=c Requeue=0
  - run: squeue -h -j 1 -o '%j %k'
    stdout: new c
  - run: scontrol update JobId=1 Nice=3
  - run: scontrol update JobId=1 Priority=30
  - run: squeue -h -j 1 -o '%Q %y'
    stdout: 30 0
  - run: scontrol update JobId=1 Partition=main
  - run: scontrol update JobId=1 StartTime=now+1hour
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol update JobId=1 Dependency=afterok:2
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol update JobId=1 Features=a
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol update JobId=1 NumTasks=2
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol update JobId=1 StdOut=/tmp/y
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol update JobId=1 Account=x
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol update JobId=1 TimeMin=5
  - run: scontrol update JobId=1 EndTime=now+10minutes
  - run: squeue -h -j 1 -o %l
    stdout: "11:00"
  - run: scontrol update JobId=1 EndTime=now+1hour
    user: user1
    stderr: Access/permission denied for job 1
    exit: 1
  - run: scontrol update JobId=1 EndTime=2020-01-01
    stderr: Invalid time specified for job 1
    exit: 1
