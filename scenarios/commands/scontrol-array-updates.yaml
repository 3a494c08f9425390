name: scontrol holds, releases, updates and requeues an array whole or task by task
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n1 CPUs=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -a 1-8%2 -t 60 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - await: squeue -h -t R -S i -o %i
    stdout: "1_1\n1_2"
    within: 70s
  - run: scontrol hold 1_4
  - run: squeue -h -S i -o '%i %A %T %Q'
    stdout: |
      1_1 2 RUNNING 1
      1_2 3 RUNNING 1
      1_[3-8] 1 PENDING 1
  - run: scontrol update JobId=1_[5-6] TimeLimit=30
  - run: squeue -h -S i -o '%i %A %T %l'
    stdout: |
      1_1 2 RUNNING 1:00:00
      1_2 3 RUNNING 1:00:00
      1_[3-8] 1 PENDING 1:00:00
  - run: scontrol update JobId=1 TimeLimit=20
  - run: squeue -h -S i -o '%i %A %T %l'
    stdout: |
      1_1 2 RUNNING 20:00
      1_2 3 RUNNING 20:00
      1_[3-8] 1 PENDING 20:00
  - run: scontrol update JobId=1 Partition=main Features=x
    stderr: |
      1_[1-2]: Job is no longer pending execution
      1_[3-8]: Invalid feature specification
    exit: 1
  - run: scontrol update JobId=1 MinCPUsNode=2
    stderr: '1_[1-2]: Job is no longer pending execution'
    exit: 1
  - run: scontrol update JobId=1_1 MinCPUsNode=2
    stderr: '1_[1]: Job is no longer pending execution'
    exit: 1
  - run: scontrol update JobId=1_[1-3] MinCPUsNode=2
    stderr: '1_[1-2]: Job is no longer pending execution'
    exit: 1
  - run: scontrol update JobId=1_77 TimeLimit=5
    stderr: '1_[77]: Invalid job id specified'
    exit: 1
  - run: scontrol update JobId=1 TimeLimit+=5
    stderr: 'scontrol: error: TimeLimit increment/decrement not supported for job arrays'
    exit: 1
  - run: scontrol update JobId=1_1 TimeLimit+=5
  - run: scontrol hold 1
  - run: squeue -h -S i -o '%i %A %T %Q %r'
    stdout: |
      1_1 2 RUNNING 0 JobHeldAdmin
      1_2 3 RUNNING 0 JobHeldAdmin
      1_[3-8] 1 PENDING 0 JobHeldAdmin
  - run: scontrol release 1
  - run: scontrol release 1
  - run: scontrol hold 1
    user: user2
    stderr: '1_[1-8]: Invalid user id'
    exit: 1
  - run: scontrol update JobId=1 ArrayTaskThrottle=1
  - run: scontrol requeue 1_7
    stderr: '1_[7-8]: Job is pending execution'
    exit: 1
  - run: scontrol requeue 1_[3-4]
    stderr: '1_[3-4]: Job is pending execution'
    exit: 1
  - run: scontrol hold 1_[3-8]
  - run: scontrol requeuehold 1
    stderr: |
      1_[1-2]: No error
      1_[3-8]: Job is pending execution
    exit: 1
  - await: squeue -h -t R,CG -o %i
    stdout: ""
    within: 70s
  - run: squeue -h -S i -o '%i %A %T %Q'
    stdout: 1_[1-8] 1 PENDING 0
  - run: scontrol show job 1_8
    stdout: |
      JobId=1 ArrayJobId=1 ArrayTaskId=8 ArrayTaskThrottle=1 JobName=wrap
         UserId=user1(61001) GroupId=user1(61001) MCS_label=N/A
         Priority=0 Nice=0 Account=(null) QOS=(null)
         JobState=PENDING Reason=JobHeldAdmin Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=00:20:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=Unknown
         AccrueTime=[..]
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1[..] NumCPUs=2 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=2,mem=1M,node=1,billing=2
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=2 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -a 1-8%2 -t 60 --wrap sleep 600
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1_8.out
  - run: scontrol show job 1_2
    stdout: |
      JobId=3 ArrayJobId=1 ArrayTaskId=2 ArrayTaskThrottle=1 JobName=wrap
         UserId=user1(61001) GroupId=user1(61001) MCS_label=N/A
         Priority=0 Nice=0 Account=(null) QOS=(null)
         JobState=PENDING Reason=job_requeued_in_held_state Dependency=(null)
         Requeue=1 Restarts=1 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=00:20:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=1M,node=1,billing=1
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -a 1-8%2 -t 60 --wrap sleep 600
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1_2.out
  - run: scontrol show job 1_77
    stderr: Job 1_77 not found
    exit: 1
