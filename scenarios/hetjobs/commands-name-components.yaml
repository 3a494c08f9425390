name: How squeue, scontrol, sprio, scancel and sacct name and show components
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2,requeue_delay=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
    PriorityType=priority/multifactor
    PriorityWeightJobSize=1000
    AccountingStorageType=accounting_storage/slurmdbd
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: 'sbatch -t 10 -o out.%j --mail-type=END --comment=c -n1 : -n2 --mail-type=END : -n1 job.sh'
    stdout: Submitted batch job 1
  - advance: 6s
  - run: scontrol show job 1
    stdout: |
      JobId=1 HetJobId=1 HetJobOffset=0 JobName=job.sh
         HetJobIdSet=1-3
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=156 Nice=0 Account=root QOS=normal
         JobState=RUNNING Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:0[..] TimeLimit=00:10:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Backfill
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=n2
         BatchHost=n2
         NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=4000M,node=1,billing=1
         AllocTRES=cpu=1,node=1,billing=1
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=[..]/job.sh
         SubmitLine=sbatch -t 10 -o out.%j --mail-type=END --comment=c -n1 : -n2 --mail-type=END : -n1 job.sh
         WorkDir=[..]
         Comment=c
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/out.1
         MailUser=root MailType=END

      JobId=2 HetJobId=1 HetJobOffset=1 JobName=job.sh
         HetJobIdSet=1-3
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=187 Nice=0 Account=root QOS=normal
         JobState=RUNNING Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:0[..] TimeLimit=00:10:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Backfill
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=n1
         BatchHost=n1
         NumNodes=1 NumCPUs=2 NumTasks=2 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=2,mem=4000M,node=1,billing=2
         AllocTRES=cpu=2,node=1,billing=2
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=[..]/job.sh
         SubmitLine=sbatch -t 10 -o out.%j --mail-type=END --comment=c -n1 : -n2 --mail-type=END : -n1 job.sh
         WorkDir=[..]
         Comment=c
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/out.2

      JobId=3 HetJobId=1 HetJobOffset=2 JobName=job.sh
         HetJobIdSet=1-3
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=156 Nice=0 Account=root QOS=normal
         JobState=RUNNING Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:0[..] TimeLimit=00:10:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Backfill
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=n3
         BatchHost=n3
         NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=4000M,node=1,billing=1
         AllocTRES=cpu=1,node=1,billing=1
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=[..]/job.sh
         SubmitLine=sbatch -t 10 -o out.%j --mail-type=END --comment=c -n1 : -n2 --mail-type=END : -n1 job.sh
         WorkDir=[..]
         Comment=c
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/out.3
  - run: squeue -O JobArrayID,JobID,BatchHost,ArrayJobID,Command,StdOut
    stdout: |
      JOBID               JOBID               EXEC_HOST           ARRAY_JOB_ID        COMMAND             STDOUT
      1+1                 2                   n1                  2                   [..]
      1+0                 1                   n2                  1                   [..]
      1+2                 3                   n3                  3                   [..]
  - run: squeue -o '%i %F %K %A'
    stdout: |
      JOBID ARRAY_JOB_ID ARRAY_TASK_ID JOBID
      1+1 2 N/A 2
      1+0 1 N/A 1
      1+2 3 N/A 3
  - run: squeue -s -j 1 -o %i
    stdout: |
      STEPID
      1.batch
  - run: squeue -j 1+7 -o %i
    stdout: |
      JOBID
      1+1
      1+0
      1+2
  - run: squeue -j 1+1,1+2 -o %i
    stdout: |
      JOBID
      1+1
      1+0
      1+2
  - run: squeue -j 1,9 -o %i
    stdout: |
      JOBID
      1+1
      1+0
      1+2
  - run: squeue -j 2+1 -o %i
    stdout: |
      JOBID
      1+1
  - run: squeue -S -i -o %i
    stdout: |
      JOBID
      1+2
      1+1
      1+0
  - run: scontrol show job 1+7
    stderr: Job 1+7 not found
    exit: 1
  - run: scontrol show job 2+0
    stderr: Job 2+0 not found
    exit: 1
  - run: scontrol write batch_script 1+1 -
    stdout: |
      #!/bin/bash
      sleep infinity
  - run: scontrol requeue 2
    stderr: Job not heterogeneous job leader for job 2
    exit: 1
  - run: scontrol requeue 1+0
    stderr: Invalid job id specified for job 1+0
    exit: 1
  - run: scontrol suspend 2
    stderr: Operation not permitted on individual component of heterogeneous job for job 2
    exit: 1
  - run: scontrol suspend 1+1
    stderr: Operation not permitted on individual component of heterogeneous job for job 1+1
    exit: 1
  - run: scontrol hold 1+7
    stderr: |
      Invalid job id specified for job 1+7
      slurm_suspend error:Invalid job id specified
    exit: 1
  - run: scontrol update jobid=1+7 comment=x
    stderr: Invalid job id specified for job 1+7
    exit: 1
  - run: scontrol update jobid=1 numnodes=1
    stderr: 'scontrol: error: Job resizing not supported for job arrays'
    exit: 1
  - run: scancel 1+7
  - run: scancel -s USR1 1+1
  - run: sbatch -d afterany:1 job.sh
    stdout: Submitted batch job 4
  - run: sbatch -d afterany:2 job.sh
    stdout: Submitted batch job 5
  - run: sbatch -d afterany:1+1 job.sh
    stdout: Submitted batch job 6
  - run: 'sbatch -d afterany:1 : -n1 job.sh'
    stdout: Submitted batch job 7
  - run: 'sbatch -N4 --exclusive : -n1 job.sh'
    stdout: Submitted batch job 9
  - advance: 5s
  - run: squeue -o '%i %T %r %E %Q %S %Y'
    stdout: |
      JOBID STATE REASON DEPENDENCY PRIORITY START_TIME SCHEDNODES
      9+0 PENDING Resources (null) 625 [..] n[1-4]
      9+1 PENDING Resources (null) 156 N/A (null)
      7+1 PENDING Dependency afterany:1(unfulfilled) 156 N/A (null)
      7+0 PENDING Dependency afterany:1(unfulfilled) 156 N/A (null)
      6 PENDING Dependency afterany:1+1(unfulfilled) 156 N/A (null)
      5 PENDING Dependency afterany:2(unfulfilled) 156 N/A (null)
      4 PENDING Dependency afterany:1(unfulfilled) 156 N/A (null)
      1+1 RUNNING None (null) 187 [..] (null)
      1+0 RUNNING None (null) 156 [..] (null)
      1+2 RUNNING None (null) 156 [..] (null)
  - run: sprio -o '%i %Y'
    stdout: |
      JOBID PRIORITY
      9 625
      10 156
  - run: sprio -j 9 -o '%i %Y'
    stdout: |
      JOBID PRIORITY
      9 625
  - run: sprio -j 9+1 -o '%i %Y'
    stdout: |
      JOBID PRIORITY
      10 156
  - run: scancel 10
    stderr: 'scancel: error: Kill job error on job id 10: Operation not permitted on individual component of heterogeneous job'
    exit: 60
  - run: scancel 1+1
  - advance: 5s
  - run: squeue -t all -o '%i %T %r %E'
    stdout: |
      JOBID STATE REASON DEPENDENCY
      1+1 CANCELLED None (null)
      9+0 PENDING Resources (null)
      9+1 PENDING Resources (null)
      7+1 PENDING Dependency afterany:1(unfulfilled)
      7+0 PENDING Dependency afterany:1(unfulfilled)
      6 PENDING Dependency afterany:1+1(unfulfilled)
      5 PENDING Priority (null)
      4 PENDING Dependency afterany:1(unfulfilled)
      1+0 RUNNING None (null)
      1+2 RUNNING None (null)
  - run: scontrol requeue 1
  - advance: 2s
  - run: squeue -t all -o '%i %T %r %E'
    stdout: |
      JOBID STATE REASON DEPENDENCY
      9+0 PENDING Resources (null)
      1+1 PENDING BeginTime (null)
      1+0 PENDING BeginTime (null)
      1+2 PENDING BeginTime (null)
      9+1 PENDING Resources (null)
      7+1 PENDING Dependency afterany:1(unfulfilled)
      7+0 PENDING Dependency afterany:1(unfulfilled)
      6 PENDING Dependency afterany:1+1(unfulfilled)
      5 PENDING Priority (null)
      4 PENDING Dependency afterany:1(unfulfilled)
  - run: scancel -u root
  - advance: 8s
  - run: squeue -t all -o '%i %T %r %E'
    stdout: |
      JOBID STATE REASON DEPENDENCY
      9+0 CANCELLED Resources (null)
      1+1 CANCELLED BeginTime (null)
      1+0 CANCELLED BeginTime (null)
      1+2 CANCELLED BeginTime (null)
      4 CANCELLED Dependency afterany:1(unfulfilled)
      5 CANCELLED Priority (null)
      6 CANCELLED Dependency afterany:1+1(unfulfilled)
      7+0 CANCELLED Dependency afterany:1(unfulfilled)
      7+1 CANCELLED Dependency afterany:1(unfulfilled)
      9+1 CANCELLED Resources (null)
  - run: sacct -D -P -o JobID,State,ExitCode
    stdout: |
      JobID|State|ExitCode
      1+0|REQUEUED|0:0
      1+0.batch|CANCELLED|0:15
      1+1|CANCELLED by 0|0:0
      1+2|REQUEUED|0:0
      5|CANCELLED by 0|0:0
      9|CANCELLED by 0|0:0
      10|CANCELLED by 0|0:0
      1+0|CANCELLED by 0|0:0
      1+1|CANCELLED by 0|0:0
      1+2|CANCELLED by 0|0:0
  - run: sacct -j 1 --whole-hetjob=no -X -P -o JobID
    stdout: |
      JobID
      1+0
  - run: sacct -j 2 --whole-hetjob -X -P -o JobID
    stdout: |
      JobID
      1+0
      1+1
      1+2
  - run: sacct -j 2 --json
    contains:
      - '"het": {'
      - '"job_id": 1,'
  - run: squeue -t all -j 2 --json
    contains:
      - '"het_job_id_set": "1-3",'
  - run: sdiag
    contains:
      - 'Total backfilled jobs (since last slurm start): 3'
      - 'Total backfilled jobs (since last stats cycle start): 3'
      - 'Total backfilled heterogeneous job components: 3'
