name: scontrol shows --gres-flags=disable-binding and --spread-job
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a
    NodeName=n3 Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a,b
    PartitionName=main Nodes=ALL Default=YES
    GresTypes=gpu
    ClusterName=lab
    Licenses=cad:4,mat:2
    DefMemPerCPU=100
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: sbatch -H --gres-flags=disable-binding --kill-on-invalid-dep=yes --spread-job --wrap true
    stdout: Submitted batch job 1
  - run: scontrol show job 1
    stdout: |
      JobId=1 JobName=wrap
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=0 Nice=0 Account=(null) QOS=(null)
         JobState=PENDING Reason=JobHeldUser Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=UNLIMITED TimeMin=N/A
         SubmitTime=[..] EligibleTime=Unknown
         AccrueTime=Unknown
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=main AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1-1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=100M,node=1,billing=1
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryCPU=100M MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=(null) LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -H --gres-flags=disable-binding --kill-on-invalid-dep=yes --spread-job --wrap true
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-1.out
         GresEnforceBind=No KillOnInvalidDependent=Yes SpreadJob=Yes
