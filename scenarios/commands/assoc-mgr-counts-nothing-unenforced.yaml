name: scontrol show assoc_mgr lists every record, and counts no job where limits are not enforced
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStoreFlags=job_script,job_env
    NodeName=n1 CPUs=4
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account lab
    user: root
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
  - run: sacctmgr -i add user user1 account=lab maxjobs=3 grptres=cpu=9
    user: root
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
       Non Default Settings
        GrpTRES       = cpu=9
        MaxJobs       = 3
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - advance: 6s
  - run: scontrol show assoc_mgr
    user: root
    stdout: |
      Current Association Manager state

      User Records

      UserName=root(0) DefAccount=root DefWckey= AdminLevel=Administrator
      UserName=user1(61001) DefAccount=lab DefWckey=(null) AdminLevel=None

      Association Records

      ClusterName=cluster Account=root UserName= Partition= Priority=0 ID=1
          SharesRaw/Norm/Level/Factor=1/0.00/1/0.00
          UsageRaw/Norm/Efctv=0.00/1.00/1.00
          ParentAccount= Lineage=/ DefAssoc=No
          GrpJobs=N(0) GrpJobsAccrue=N(0)
          GrpSubmitJobs=N(0) GrpWall=N(0.00)
          GrpTRES=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESRunMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          MaxJobs= MaxJobsAccrue= MaxSubmitJobs= MaxWallPJ=
          MaxTRESPJ=
          MaxTRESPN=
          MaxTRESMinsPJ=
          MinPrioThresh=
          Comment=(null)
      ClusterName=cluster Account=root UserName=root(0) Partition= Priority=0 ID=2
          SharesRaw/Norm/Level/Factor=1/0.50/2/1.00
          UsageRaw/Norm/Efctv=0.00/0.00/0.00
          ParentAccount= Lineage=/0-root/ DefAssoc=Yes
          GrpJobs=N(0) GrpJobsAccrue=N(0)
          GrpSubmitJobs=N(0) GrpWall=N(0.00)
          GrpTRES=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESRunMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          MaxJobs= MaxJobsAccrue= MaxSubmitJobs= MaxWallPJ=
          MaxTRESPJ=
          MaxTRESPN=
          MaxTRESMinsPJ=
          MinPrioThresh=
          Comment=(null)
      ClusterName=cluster Account=lab UserName= Partition= Priority=0 ID=3
          SharesRaw/Norm/Level/Factor=1/0.50/2/0.00
          UsageRaw/Norm/Efctv=0.00/1.00/0.00
          ParentAccount=root(1) Lineage=/lab/ DefAssoc=No
          GrpJobs=N(0) GrpJobsAccrue=N(0)
          GrpSubmitJobs=N(0) GrpWall=N(0.00)
          GrpTRES=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESRunMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          MaxJobs= MaxJobsAccrue= MaxSubmitJobs= MaxWallPJ=
          MaxTRESPJ=
          MaxTRESPN=
          MaxTRESMinsPJ=
          MinPrioThresh=
          Comment=(null)
      ClusterName=cluster Account=lab UserName=user1(61001) Partition= Priority=0 ID=4
          SharesRaw/Norm/Level/Factor=1/1.00/1/0.00
          UsageRaw/Norm/Efctv=0.00/1.00/0.00
          ParentAccount= Lineage=/lab/0-user1/ DefAssoc=Yes
          GrpJobs=N(0) GrpJobsAccrue=N(0)
          GrpSubmitJobs=N(0) GrpWall=N(0.00)
          GrpTRES=cpu=9(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESRunMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          MaxJobs=3(0) MaxJobsAccrue= MaxSubmitJobs= MaxWallPJ=
          MaxTRESPJ=
          MaxTRESPN=
          MaxTRESMinsPJ=
          MinPrioThresh=
          Comment=(null)

      QOS Records

      QOS=normal(1)
          UsageRaw=0.000000
          GrpJobs=N(0) GrpJobsAccrue=N(0) GrpSubmitJobs=N(0) GrpWall=N(0.00)
          GrpTRES=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESRunMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          MaxWallPJ=
          MaxTRESPJ=
          MaxTRESPN=
          MaxTRESMinsPJ=
          MinPrioThresh=
          MinTRESPJ=
          PreemptMode=OFF
          Priority=0
          Account Limits
              No Accounts
          User Limits
              No Users
  - run: scontrol -o show assoc_mgr users=user1 flags=assoc,users
    user: root
    stdout: |
      Current Association Manager state
      User Records
      UserName=user1(61001) DefAccount=lab DefWckey=(null) AdminLevel=None
      Association Records
      ClusterName=cluster Account=root UserName= Partition= Priority=0 ID=1 SharesRaw/Norm/Level/Factor=1/0.00/1/0.00 UsageRaw/Norm/Efctv=0.00/1.00/1.00 ParentAccount= Lineage=/ DefAssoc=No GrpJobs=N(0) GrpJobsAccrue=N(0) GrpSubmitJobs=N(0) GrpWall=N(0.00) GrpTRES=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) GrpTRESRunMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) MaxJobs= MaxJobsAccrue= MaxSubmitJobs= MaxWallPJ= MaxTRESPJ= MaxTRESPN= MaxTRESMinsPJ= MinPrioThresh= Comment=(null)
      ClusterName=cluster Account=lab UserName= Partition= Priority=0 ID=3 SharesRaw/Norm/Level/Factor=1/0.50/2/0.00 UsageRaw/Norm/Efctv=0.00/1.00/0.00 ParentAccount=root(1) Lineage=/lab/ DefAssoc=No GrpJobs=N(0) GrpJobsAccrue=N(0) GrpSubmitJobs=N(0) GrpWall=N(0.00) GrpTRES=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) GrpTRESRunMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) MaxJobs= MaxJobsAccrue= MaxSubmitJobs= MaxWallPJ= MaxTRESPJ= MaxTRESPN= MaxTRESMinsPJ= MinPrioThresh= Comment=(null)
      ClusterName=cluster Account=lab UserName=user1(61001) Partition= Priority=0 ID=4 SharesRaw/Norm/Level/Factor=1/1.00/1/0.00 UsageRaw/Norm/Efctv=0.00/1.00/0.00 ParentAccount= Lineage=/lab/0-user1/ DefAssoc=Yes GrpJobs=N(0) GrpJobsAccrue=N(0) GrpSubmitJobs=N(0) GrpWall=N(0.00) GrpTRES=cpu=9(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) GrpTRESRunMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) MaxJobs=3(0) MaxJobsAccrue= MaxSubmitJobs= MaxWallPJ= MaxTRESPJ= MaxTRESPN= MaxTRESMinsPJ= MinPrioThresh= Comment=(null)
  - run: scontrol show assoc_mgr flags=qos qos=none
    stdout: |
      Current Association Manager state

      No QOS currently cached in Slurm.
