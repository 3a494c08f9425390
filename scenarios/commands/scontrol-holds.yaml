name: Who may hold and release a job, and what a hold does to a running or finished one
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -J run --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -J done --wrap 'exit 3'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -J later --begin=now+1day --wrap true
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -J never --no-requeue --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 4
  - await: squeue -h -t all -S i -o %T
    stdout: "RUNNING\nFAILED\nPENDING\nRUNNING"
    within: 70s
  - run: scontrol hold 3
    user: user1
  - run: squeue -h -j 3 -o '%Q %r'
    stdout: 0 JobHeldUser
  - run: scontrol hold 3
  - run: squeue -h -j 3 -o '%Q %r'
    stdout: 0 JobHeldAdmin
  - run: scontrol hold 3
    user: user1
  - run: scontrol uhold 3
    user: user1
  - run: squeue -h -j 3 -o '%Q %r'
    stdout: 0 JobHeldAdmin
  - run: scontrol uhold 3
  - run: squeue -h -j 3 -o '%Q %r'
    stdout: 0 JobHeldUser
  - run: scontrol release 3
    user: user1
  - run: squeue -h -j 3 -o '%Q'
    stdout: '1'
  - run: scontrol release 3
  - run: scontrol hold Name=later
  - run: squeue -h -j 3 -o '%Q %r'
    stdout: 0 JobHeldAdmin
  - run: scontrol release jobname=later
  - run: scontrol hold name=nosuch
  - run: scontrol hold name=run
    stderr: slurm_suspend error
    exit: 1
  - run: scontrol hold later
    stderr: |
      Invalid job id specified for job later
      slurm_suspend error:Invalid job id specified
    exit: 1
  - run: scontrol hold 1,2 job=3
    stderr: |
      Job has already finished for job 2
      slurm_suspend error:Job has already finished
    exit: 1
  - run: squeue -h -t all -S i -o '%i %T %Q %r'
    stdout: |
      1 RUNNING 0 JobHeldAdmin
      2 FAILED 1 NonZeroExitCode
      3 PENDING 0 JobHeldAdmin
      4 RUNNING 1 None
  - run: scontrol release 1 3
  - run: squeue -h -t all -S i -o '%i %T %Q'
    stdout: |
      1 RUNNING 1
      2 FAILED 1
      3 PENDING 1
      4 RUNNING 1
  - run: scontrol update JobId=3 Priority=50
  - run: scontrol update JobId=3 Priority=20
    user: user1
    stderr: Changes to job priority are not persistent, change nice instead for job 3
    exit: 1
  - run: squeue -h -j 3 -o '%Q %y'
    stdout: 20 0
  - run: scontrol update JobId=3 Priority=0
    user: user1
  - run: squeue -h -j 3 -o '%Q %r'
    stdout: 0 JobHeldUser
  - run: scontrol update JobId=3 Priority=7
    user: user1
    stderr: Job is in held state, pending scheduler release for job 3
    exit: 1
  - run: squeue -h -j 3 -o '%Q'
    stdout: '0'
  - run: scontrol release 3
  - run: squeue -h -j 3 -o '%Q %y'
    stdout: 1 0
  - run: scontrol hold
    stderr: too few arguments for keyword:hold
    exit: 1
  - run: scontrol requeue 3
    stderr: Job is pending execution for job 3
    exit: 1
  - run: scontrol requeuehold 3
    stderr: Job is pending execution for job 3
    exit: 1
  - run: squeue -h -j 3 -o '%T %Q %r'
    stdout: PENDING 1 None
  - run: scontrol requeue 4
    stderr: Requested operation is presently disabled for job 4
    exit: 1
  - run: scontrol requeue 4
    user: user1
    stderr: Requested operation is presently disabled for job 4
    exit: 1
  - run: scontrol requeue 9
    stderr: Invalid job id specified for job 9
    exit: 1
  - run: scontrol requeue abc
    stderr: Invalid job id specified for job abc
    exit: 1
  - run: scontrol requeuehold 1
    user: user1
  - run: scontrol requeuehold State=SpecialExit 2
  - await: squeue -h -t CG -o %i
    stdout: ""
    within: 70s
  - run: squeue -h -S i -o '%i %T %Q %r'
    stdout: |
      1 PENDING 0 job requeued in held state
      2 SPECIAL_EXIT 0 job requeued in held state
      3 PENDING 1 BeginTime
      4 RUNNING 1 None
  - run: scontrol show job 1
    stdout: |
      JobId=1 JobName=run
         UserId=user1(61001) GroupId=user1(61001) MCS_label=N/A
         Priority=0 Nice=0 Account=(null) QOS=(null)
         JobState=PENDING Reason=job_requeued_in_held_state Dependency=(null)
         Requeue=1 Restarts=1 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=UNLIMITED TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=Unknown Deadline=N/A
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
         SubmitLine=sbatch -J run --wrap sleep 600
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1.out
  - run: scontrol show job 2
    stdout: |
      JobId=2 JobName=done
         UserId=user1(61001) GroupId=user1(61001) MCS_label=N/A
         Priority=0 Nice=0 Account=(null) QOS=(null)
         JobState=SPECIAL_EXIT Reason=job_requeued_in_held_state Dependency=(null)
         Requeue=1 Restarts=1 BatchFlag=1 Reboot=0 ExitCode=3:0
         RunTime=00:00:00 TimeLimit=UNLIMITED TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=1M,node=1,billing=1
         AllocTRES=[..]
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -J done --wrap exit 3
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-2.out
  - run: scontrol release 1 2
    user: user1
  - run: squeue -h -S i -o '%i %T %Q'
    stdout: |
      1 PENDING 1
      2 PENDING 1
      3 PENDING 1
      4 RUNNING 1
  - run: scontrol top 3
  - run: scontrol top 3
    user: user1
    stderr: Access/permission denied for job 3
    exit: 1
  - run: scontrol top 4
    stderr: Job is no longer pending execution for job 4
    exit: 1
