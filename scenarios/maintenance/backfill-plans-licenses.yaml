name: With bf_licenses a job that waits for licenses is planned, and no longer job overtakes it
description: A job that ends in time still does.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_licenses,bf_interval=2,sched_interval=2
    Licenses=cad:4
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=license/cad
    NodeName=n[1-4] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -n2 --tres-per-task=license/cad:1 -t 10 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol show licenses
    stdout: |
      LicenseName=cad
          Total=4 Used=2 Free=2 Reserved=0 Remote=no
  - run: squeue -h -O Licenses,tres-per-task:30,tres-alloc:60
    stdout: cad=2               license/cad:1                 cpu=2,node=1,billing=2,license/cad=2
  - run: sbatch -L cad:4 -t 10 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -L cad:1 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -L cad:1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      1 RUNNING None (null) p n1
      2 PENDING Licenses (null) p
      3 PENDING Licenses (null) p
      4 RUNNING None (null) p n2
      5 RUNNING None (null) p n2
  - run: squeue -h -S i -o '%i %Y'
    stdout: |
      1 (null)
      2 n2
      3 n2
      4 (null)
      5 (null)
  - run: sbatch -L cad:1 --tres-per-task=license/cad:1 -t 10 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch --tres-per-task=license/zz:1 -t 10 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - run: scontrol show job 6
    stdout: |
      JobId=6 JobName=wrap
         UserId=root(0) GroupId=root(0) MCS_label=N/A
         Priority=1 Nice=0 Account=root QOS=normal
         JobState=PENDING Reason=Priority Dependency=(null)
         Requeue=1 Restarts=0 BatchFlag=1 Reboot=0 ExitCode=0:0
         RunTime=00:00:00 TimeLimit=00:10:00 TimeMin=N/A
         SubmitTime=[..] EligibleTime=[..]
         AccrueTime=[..]
         StartTime=Unknown EndTime=Unknown Deadline=N/A
         SuspendTime=None SecsPreSuspend=0 LastSchedEval=[..] Scheduler=Main
         Partition=p AllocNode:Sid=localhost:0
         ReqNodeList=(null) ExcNodeList=(null)
         NodeList=
         NumNodes=1 NumCPUs=1 NumTasks=1 CPUs/Task=1 ReqB:S:C:T=0:0:*:*
         ReqTRES=cpu=1,mem=1M,node=1,billing=1,license/cad=2
         AllocTRES=(null)
         Socks/Node=* NtasksPerN:B:S:C=0:0:*:* CoreSpec=*
         MinCPUsNode=1 MinMemoryNode=0 MinTmpDiskNode=0
         Features=(null) DelayBoot=00:00:00
         OverSubscribe=NO Exclusive=NO Contiguous=0 Licenses=cad:1,cad=1 LicensesAlloc=(null) Network=(null)
         Command=(null)
         SubmitLine=sbatch -L cad:1 --tres-per-task=license/cad:1 -t 10 --wrap sleep infinity
         WorkDir=[..]
         StdErr=
         StdIn=/dev/null
         StdOut=[..]/slurm-6.out
         TresPerTask=license/cad:1
  - run: sacctmgr -i add resource name=nas cluster=linux count=100 allowed=50 server=flex servertype=flexlm type=license
    stderr: |2
       This cluster 'linux' doesn't exist.
              Contact your admin to add it to accounting.
       Need a valid cluster name to add a cluster resource.
    exit: 1
  - run: sacctmgr -i add resource name=mat count=50 type=license flags=absolute
    stdout: |2
       Adding Resource(s)
        mat@slurmdb
       Settings
        Name           = mat
        Server         = slurmdb
        Description    = mat
        Count          = 50
        Flags          = Absolute
        Type           = License
  - run: sacctmgr show cluster format=cluster
    stdout: |2
         Cluster
      ----------
         cluster
