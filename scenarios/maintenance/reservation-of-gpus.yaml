name: A reservation of GPUs without a count of cores takes every core of its node
description: Its jobs get only the reserved GPUs, and wait if they want more.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    SchedulerParameters=sched_interval=2
    GresTypes=gpu
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=gres/gpu,license/cad
    Licenses=cad:4
    NodeName=n[1-2] Sockets=2 CoresPerSocket=4 ThreadsPerCore=2 Gres=gpu:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-3]
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root TRES=gres/fpga=1
    stderr: 'Error creating the reservation: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root TRES=gres/gpu=9
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root TRES=cpu=2 CoreCnt=2
    stderr: |
      scontrol: error: TRES=cpu=<num> and CoreCnt=<num> are mutually exclusive
      Error creating the reservation: CPU count specification invalid
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root TRES=gres/gpu=2
    stdout: 'Reservation created: a'
  - run: scontrol show reservation a
    stdout: |
      ReservationName=a StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=8 Features=(null) PartitionName=p Flags=
           NodeName=n1 CoreIDs=0-7
         TRES=cpu=16,gres/gpu=2
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=2 TRESPerNode=gres/gpu=1,cpu=2
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol show reservation b
    stdout: Reservation b not found
    exit: 1
  - run: scontrol delete ReservationName=b
    stderr: 'delete_reservation ReservationName=b: Requested reservation is invalid'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root TRES=cpu=5,node=2,license/cad=2
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol show reservation b
    stdout: Reservation b not found
    exit: 1
  - run: scontrol delete ReservationName=b
    stderr: 'delete_reservation ReservationName=b: Requested reservation is invalid'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root CoreCnt=9
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol show reservation b
    stdout: Reservation b not found
    exit: 1
  - run: scontrol delete ReservationName=b
    stderr: 'delete_reservation ReservationName=b: Requested reservation is invalid'
    exit: 1
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root TRES=node=1
    stdout: 'Reservation created: b'
  - run: scontrol show reservation b
    stdout: |
      ReservationName=b StartTime=[..] EndTime=[..] Duration=01:00:00
         Nodes=n1 NodeCnt=1 CoreCnt=8 Features=(null) PartitionName=p Flags=
         TRES=cpu=16
         AllowedPartitions=(null) QOS=(null)
         Users=root Groups=(null) Accounts=(null) Licenses=(null) State=ACTIVE BurstBuffer=(null)
         MaxStartDelay=(null)
  - run: scontrol delete ReservationName=b
  - run: sbatch -w n1 --gres=gpu:2 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch --reservation=a --gres=gpu:1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch --reservation=a --gres=gpu:3 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch --reservation=a -c 4 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 4s
  - run: sbatch -w n1 --gres=gpu:1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      1 PENDING Resources (null) p
      2 RUNNING None a p n1
      3 PENDING Resources a p
      4 PENDING Priority a p
      5 PENDING ReqNodeNotAvail, May be reserved for other job (null) p
  - run: scontrol -d show job 1
    stdout: |
      JobId=1 JobName=wrap
         SLUID=[..]
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=1 Nice=0 Account=root QOS=normal
         JobState=PENDING Reason=Resources Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         DerivedExitCode=0:0
         RunTime=00:00:00 TimeLimit=00:05:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=p AllocNode:Sid=localhost:0
         ReqNodeList=n1 ExcNodeList=(null)
         NodeList=
         NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=1M,node=1,billing=1,gres/gpu=2
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -w n1 --gres=gpu:2 -t 5 --wrap sleep infinity
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1.out
         TresPerNode=gres/gpu:2
  - run: scontrol -d show job 2
    stdout: |
      JobId=2 JobName=wrap
         SLUID=[..]
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=1 Nice=0 Account=root QOS=normal
         JobState=RUNNING Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         DerivedExitCode=0:0
         RunTime=[..] TimeLimit=00:05:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=p AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=n1
         BatchHost=n1
         NumNodes=1 NumCPUs=2 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=1M,node=1,billing=1,gres/gpu=1
         AllocTRES=cpu=2,node=1,billing=2,gres/gpu=1
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         JOB_GRES=gpu:1
           Nodes=n1 CPU_IDs=0-1 Mem=0 GRES=gpu:1(IDX:0)
         MinCPUsNode=1 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         Reservation=a
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch --reservation=a --gres=gpu:1 -t 5 --wrap sleep infinity
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-2.out
         TresPerNode=gres/gpu:1
  - run: scontrol update ReservationName=a NodeCnt=2
    stderr: |
      scontrol: error: Updating core/node TRES not supported for core-based reservations
      slurm_update error: Core-based reservation can not be updated
    exit: 1
  - run: sacctmgr -P show reservation format=Name,TRES,Nodes,Flags,ID,Assoc
    stderr: Unknown field 'nodes'
    exit: 1
  - run: sacctmgr show reservation
    stdout: |2
         Cluster            Name                           TRES           TimeStart             TimeEnd UnusedWall
      ---------- --------------- ------------------------------ ------------------- ------------------- ----------
         cluster               a              cpu=16,gres/gpu=2 [..] [..]   0.000000
         cluster               b                         cpu=16 [..] [..]   0.000000
