name: scontrol shows nodes that are off or booting, and a job that waits for them
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=gpu
    AccountingStorageTRES=gres/gpu
    AccountingStorageType=accounting_storage/slurmdbd
    ResumeProgram=/opt/resume
    SuspendProgram=/opt/suspend
    SuspendTime=600
    ResumeTimeout=300
    PreemptType=preempt/partition_prio
    PreemptMode=REQUEUE
    NodeName=c[1-3] Sockets=1 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4096 State=CLOUD Gres=gpu:a100:2
    NodeName=f1 State=FUTURE
    NodeSet=pair Nodes=c[2-3]
    PartitionName=main Nodes=c[1-3] Default=YES SuspendTime=900 DefMemPerGPU=100
nodes:
  c[1-3]: {boot: never}
steps:
  - run: scontrol show node c1
    stdout: |
      NodeName=c1 CoresPerSocket=2
         CPUAlloc=0 CPUEfctv=4 CPUTot=4 CPULoad=0.00
         AvailableFeatures=(null)
         ActiveFeatures=(null)
         Gres=gpu:a100:2
         NodeAddr=c1 NodeHostName=c1[..]
         RealMemory=4096 AllocMem=0 FreeMem=N/A Sockets=1 Boards=1
         State=IDLE+CLOUD+POWERED_DOWN ThreadsPerCore=2 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
         Partitions=main
         BootTime=None SlurmdStartTime=None
         LastBusyTime=Unknown ResumeAfterTime=None SuspendTime=900
         CfgTRES=cpu=4,mem=4G,billing=4,gres/gpu=2
         AllocTRES=
         CurrentWatts=0 AveWatts=0
  - run: scontrol show node f1
    stdout: Node f1 not found
    exit: 1
  - run: scontrol show partition
    stdout: |
      PartitionName=main
         AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL
         AllocNodes=ALL Default=YES QoS=N/A
         DefaultTime=NONE DisableRootJobs=NO Exclusive=NO GraceTime=0 Hidden=NO
         MaxNodes=UNLIMITED MaxTime=UNLIMITED MinNodes=0 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED
         Nodes=c[1-3]
         PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
         OverTimeLimit=NONE PreemptMode=REQUEUE
         State=UP TotalCPUs=12 TotalNodes=3 SelectTypeParameters=NONE
         JobDefaults=DefMemPerGPU=100
         DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED
         TRES=cpu=12,mem=12G,node=3,billing=12,gres/gpu=6
         ResumeTimeout=GLOBAL SuspendTimeout=GLOBAL SuspendTime=900 PowerDownOnIdle=NO
  - run: sbatch -N2 --gres=gpu:1 -t 10 --comment=hi --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: squeue -h -o %T
    stdout: CONFIGURING
    within: 70s
  - await: sinfo -h -N -n c1,c2 -O StateComplete:60
    stdout: "mixed+cloud+not_responding+powering_up\nmixed+cloud+not_responding+powering_up"
    within: 70s
  - run: scontrol -d show job 1
    stdout: |
      JobId=1 JobName=wrap
         SLUID=s[..]
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=1 Nice=0 Account=root QOS=normal
         JobState=CONFIGURING Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         DerivedExitCode=0:0
         RunTime=[..] TimeLimit=00:10:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         PreemptEligibleTime=[..] PreemptTime=None
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=c[1-2]
         NumNodes=2 NumCPUs=4 NumTasks=2 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=2,mem=200M,node=2,billing=2,gres/gpu=2
         AllocTRES=cpu=4,mem=200M,node=2,billing=4,gres/gpu=2
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         JOB_GRES=gpu:a100:2
           Nodes=c[1-2] CPU_IDs=0-1 Mem=100 GRES=gpu:a100(CNT:1)
         MinCPUsNode=1 MinMemoryTRES=100M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -N2 --gres=gpu:1 -t 10 --comment=hi --wrap sleep 600
         WorkDir=[..]
         Comment=hi
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1.out
         MemPerTres=gpu:100
         TresPerNode=gres/gpu:1
  - run: scontrol -d show node c1
    stdout: |
      NodeName=c1 CoresPerSocket=2
         CPUAlloc=2 CPUEfctv=4 CPUTot=4 CPULoad=0.00
         AvailableFeatures=(null)
         ActiveFeatures=(null)
         Gres=gpu:a100:2
         GresDrain=N/A
         GresUsed=gpu:a100:1
         NodeAddr=c1 NodeHostName=c1[..]
         RealMemory=4096 AllocMem=100 FreeMem=N/A Sockets=1 Boards=1
         State=MIXED+CLOUD+NOT_RESPONDING+POWERING_UP ThreadsPerCore=2 TmpDisk=0 Weight=1 Owner=N/A MCS_label=N/A
         Partitions=main
         BootTime=None SlurmdStartTime=None
         LastBusyTime=Unknown ResumeAfterTime=None SuspendTime=900
         CfgTRES=cpu=4,mem=4G,billing=4,gres/gpu=2
         AllocTRES=cpu=2,mem=100M,gres/gpu=1
         CurrentWatts=0 AveWatts=0
  - run: scontrol update NodeName=c3 NodeAddr=c3 NodeHostName=c3 Comment=spare Weight=5
  - run: scontrol show node c9,c3,c8
    stdout: |
      Node c9 not found
      NodeName=c3 CoresPerSocket=2
         CPUAlloc=0 CPUEfctv=4 CPUTot=4 CPULoad=0.00
         AvailableFeatures=(null)
         ActiveFeatures=(null)
         Gres=gpu:a100:2
         NodeAddr=c3 NodeHostName=c3[..]
         RealMemory=4096 AllocMem=0 FreeMem=N/A Sockets=1 Boards=1
         State=IDLE+CLOUD+POWERED_DOWN ThreadsPerCore=2 TmpDisk=0 Weight=5 Owner=N/A MCS_label=N/A
         Partitions=main
         BootTime=None SlurmdStartTime=None
         LastBusyTime=Unknown ResumeAfterTime=None SuspendTime=900
         CfgTRES=cpu=4,mem=4G,billing=4,gres/gpu=2
         AllocTRES=
         CurrentWatts=0 AveWatts=0
         Comment=spare

      Node c8 not found
    exit: 1
  - run: scontrol show node pair
    stdout: Node pair not found
    exit: 1
  - run: scontrol power up pair
  - run: scontrol power up zz
    stderr: scontrol_power_nodes error:Invalid node name specified
    exit: 1
  - run: scontrol power up c3
    user: user1
    stderr: scontrol_power_nodes error:Invalid user id
    exit: 1
  - run: scontrol power up asap c3
    stderr: The 'asap' argument is not valid for power up requests
    exit: 1
  - run: scontrol power sideways c3
    stderr: "unexpected argument: 'sideways'"
    exit: 1
  - run: scontrol power up
    stderr: too few arguments for keyword:power
    exit: 1
  - run: scontrol power down asap
    stderr: Mandatory argument {ALL|<NodeList>|<NodeSet>} missing
    exit: 1
  - run: scontrol power up c3 Reason=x
    stderr: Reason only allowed for scontrol power down operation
    exit: 1
  - run: scontrol update NodeName=c3
    stderr: No changes specified
    exit: 1
  - run: scontrol update NodeName=c3 Colour=red
    stderr: |
      Update of this parameter is not supported: Colour=red
      Request aborted
    exit: 1
  - run: scontrol update NodeName=c3 State=ALLOC
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=c3 ResumeAfter=5
    stderr: You can only specify a resume time when DOWNING or DRAINING a node. Request denied
    exit: 1
  - run: scontrol update NodeName=c3 Weight=x
    stderr: 'scontrol: error: Invalid value Weight=x for Weight'
    exit: 1
  - run: scontrol update NodeName=c3 drain
    stderr: 'scontrol: error: Invalid input: drain  Request aborted'
    exit: 1
  - run: scontrol update node c3 state=drain reason=x
    stderr: 'scontrol: error: Invalid input: node  Request aborted'
    exit: 1
  - run: scancel 1
  - await: squeue -h -o %T
    stdout: ""
    within: 70s
  - run: scontrol -d show job 1
    stdout: |
      JobId=1 JobName=wrap
         SLUID=s[..]
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=1 Nice=0 Account=root QOS=normal
         JobState=CANCELLED Reason=None Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         DerivedExitCode=0:0
         RunTime=[..] TimeLimit=00:10:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=[..] EndTime=[..] Deadline=N/A
         PreemptEligibleTime=[..] PreemptTime=None
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=c[1-2]
      ...
         NumNodes=2 NumCPUs=4 NumTasks=2 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=2,mem=200M,node=2,billing=2,gres/gpu=2
         AllocTRES=cpu=4,mem=200M,node=2,billing=4,gres/gpu=2
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         JOB_GRES=gpu:a100:2
           Nodes=c[1-2] CPU_IDs=0-1 Mem=100 GRES=
         MinCPUsNode=1 MinMemoryTRES=100M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -N2 --gres=gpu:1 -t 10 --comment=hi --wrap sleep 600
         WorkDir=[..]
         Comment=hi
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1.out
         MemPerTres=gpu:100
         TresPerNode=gres/gpu:1
  - run: sbatch -H --exclusive --deadline=now+1day -t 5 --kill-on-invalid-dep=yes --gpus=1 --mem-per-gpu=10 --wrap true
    stdout: Submitted batch job 2
  - run: scancel 2
  - run: scontrol show job=2
    stdout: |
      JobId=2 JobName=wrap
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=0 Nice=0 Account=root QOS=normal
         JobState=CANCELLED Reason=JobHeldUser Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=00:05:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=Unknown
         AccrueTime=Unknown
         StartTime=[..] EndTime=[..] Deadline=[..]
         PreemptEligibleTime=[..] PreemptTime=None
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1 NumCPUs=1 NumTasks=N/A CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=10M,node=1,billing=1,gres/gpu=1
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryTRES=10M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NODE Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -H --exclusive --deadline=now+1day -t 5 --kill-on-invalid-dep=yes --gpus=1 --mem-per-gpu=10 --wrap true
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-2.out
         KillOnInvalidDependent=Yes
         MemPerTres=gres/gpu:10
         TresPerJob=gres/gpu:1
  - run: scontrol show job abc
    stderr: 'scontrol_print_job error: Invalid job id specified'
    exit: 1
  - run: scontrol show
    stderr: too few arguments for keyword:show
    exit: 1
  - run: scontrol show job 1 2
    stderr: too many arguments for keyword:show
    exit: 1
  - run: scontrol show step
    stdout: No job steps in the system
  - run: scontrol ping
    stdout: Slurmctld(primary) at ctl is UP
  - run: scontrol version
    stdout: slurm 26.05.3
  - run: scontrol setdebug debug2
  - run: scontrol setdebug loud
    stderr: 'invalid debug level: loud'
    exit: 1
  - run: scontrol setdebug debug2
    user: user1
    stderr: slurm_set_debug_level error:Permission denied
    exit: 1
  - run: scontrol setdebugflags +Power
  - run: scontrol completing
  - run: scontrol show hostlist 'n[1-'
    stderr: 'Invalid hostlist: n[1-'
    exit: 1
  - run: scontrol write batch_script 1 -
    stdout: |
      #!/bin/sh
      # This script was created by sbatch --wrap.

      sleep 600
  - run: scontrol write batch_script 1
    stdout: batch script for job 1 written to slurm-1.sh
  - run: scontrol -x
    stderr: |
      scontrol: invalid option -- 'x'
      Try "scontrol --help" for more information
    exit: 1
