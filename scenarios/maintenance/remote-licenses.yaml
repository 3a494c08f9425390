name: sacctmgr gives a cluster its share of a remote license, less what others have consumed
description: Jobs name it with its server.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-4] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add resource name=nas cluster=cluster count=100 allowed=50 server=flex servertype=flexlm type=license
    stdout: |2
       Adding Resource(s)
        nas@flex
         Cluster - cluster	50
       Settings
        Name           = nas
        Server         = flex
        Description    = nas
        ServerType     = flexlm
        Count          = 100
        Type           = License
  - run: sacctmgr -i add resource name=nas cluster=cluster count=100 allowed=50 server=flex
    stdout: ' Nothing new added.'
    exit: 1
  - run: sacctmgr -i add resource foo count=10 flags=absolute
    stdout: |2
       Adding Resource(s)
        foo@slurmdb
       Settings
        Name           = foo
        Server         = slurmdb
        Description    = foo
        Count          = 10
        Flags          = Absolute
        Type           = Unknown
  - run: sacctmgr -i add resource foo cluster=cluster allowed=11
    stdout: |2
       Adding Resource(s)
        foo@slurmdb
         Cluster - cluster	11
       Settings
        Name           = foo
        Server         = slurmdb
        Count          = 10
        LastConsumed   = 0
        Flags          = Absolute
        Type           = License
    stderr: ' Problem adding system resource: You can not allocate more than 100% of a resource'
    exit: 1
  - run: sacctmgr -i add resource foo cluster=cluster allowed=8
    stdout: |2
       Adding Resource(s)
        foo@slurmdb
         Cluster - cluster	8
       Settings
        Name           = foo
        Server         = slurmdb
        Count          = 10
        LastConsumed   = 0
        Flags          = Absolute
        Type           = License
  - run: sacctmgr -i add resource bar
    stderr: " Need to designate a resource count to initially add 'bar'."
    exit: 1
  - run: sacctmgr -i add resource bar count=5 cluster=cluster
    stdout: |2
       Adding Resource(s)
        bar@slurmdb
         Cluster - cluster	4294967294
       Settings
        Name           = bar
        Server         = slurmdb
        Description    = bar
        Count          = 5
        Type           = Unknown
    stderr: ' Problem adding system resource: You can not allocate more than 100% of a resource'
    exit: 1
  - run: sacctmgr show resource
    stdout: |2
            Name     Server     Type  Count LastConsumed Allocated ServerType                Flags
      ---------- ---------- -------- ------ ------------ --------- ---------- --------------------
             nas       flex  License    100            0        50     flexlm
             foo    slurmdb  License     10            0         8                        Absolute
  - run: sacctmgr show resource withclusters
    stdout: |2
            Name     Server     Type  Count LastConsumed Allocated ServerType    Cluster  Allowed                Flags
      ---------- ---------- -------- ------ ------------ --------- ---------- ---------- -------- --------------------
             nas       flex  License    100            0        50     flexlm    cluster       50
             foo    slurmdb  License     10            0         8               cluster        8             Absolute
  - run: sacctmgr -P show resource foo format=Name,Server,Description,Count,Allocated,Flags,ID,Type
    stdout: |
      Name|Server|Descr|Count|Allocated|Flags|ID|Type
      foo|slurmdb|foo|10|8|Absolute|2|License
  - advance: 2s
  - run: scontrol show licenses
    stdout: |
      LicenseName=foo@slurmdb
          Total=8 Used=0 Free=8 Reserved=0 Remote=yes
          LastConsumed=0 LastDeficit=0 LastUpdate=[..]
      LicenseName=nas@flex
          Total=50 Used=0 Free=50 Reserved=0 Remote=yes
          LastConsumed=0 LastDeficit=0 LastUpdate=[..]
  - run: sacctmgr -i update resource foo set lastconsumed=7
    stdout: |2
       Modified server resource ...
        foo@slurmdb
        Cluster - cluster	- foo@slurmdb
  - run: sacctmgr -i modify resource name=nas server=flex cluster=cluster set allowed=10
    stdout: |2
       Modified server resource ...
        Cluster - cluster	- nas@flex
  - run: sacctmgr -i modify resource name=nas server=flex set count=200
    stdout: |2
       Modified server resource ...
        nas@flex
        Cluster - cluster	- nas@flex
  - run: sacctmgr -i modify resource name=zz set count=200
    stdout: '  Nothing modified'
    exit: 1
  - run: sbatch -L foo -t 5 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - run: sbatch -L foo@slurmdb:2 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -L foo@slurmdb:4 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: |
      1 RUNNING None (null) p n1
      2 PENDING Licenses (null) p
  - run: scontrol show licenses
    stdout: |
      LicenseName=foo@slurmdb
          Total=8 Used=2 Free=1 Reserved=0 Remote=yes
          LastConsumed=7 LastDeficit=5 LastUpdate=[..]
      LicenseName=nas@flex
          Total=20 Used=0 Free=20 Reserved=0 Remote=yes
          LastConsumed=0 LastDeficit=0 LastUpdate=[..]
  - run: sacctmgr -i delete resource where name=nas server=flex cluster=cluster
    stdout: |2
       Deleting resource(s)...
        Cluster - cluster	- nas@flex
  - run: sacctmgr -P show resource withclusters
    stdout: |
      Name|Server|Type|Count|LastConsumed|Allocated|ServerType|Cluster|Allowed|Flags
      foo|slurmdb|License|10|7|8||cluster|8|Absolute
  - run: sacctmgr -i delete resource where name=nas server=flex
    stdout: |2
       Deleting resource(s)...
        nas@flex
  - run: sacctmgr -i delete resource where name=nas
    stdout: '  Nothing deleted'
    exit: 1
  - run: scancel 1 2 3
  - run: sacctmgr -i delete resource foo
    stdout: |2
       Deleting resource(s)...
        foo@slurmdb
        Cluster - cluster	- foo@slurmdb
  - advance: 2s
  - run: scontrol show licenses
    stdout: No licenses configured in Slurm.
