name: scontrol show assoc_mgr sets each limit beside what counts against it
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    NodeName=n1 CPUs=4 RealMemory=1000
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add qos gold priority=7 grpjobs=5 maxwall=90 maxtresperjob=cpu=3,mem=2G mintresperjob=cpu=1 maxjobsperuser=2 maxtrespu=cpu=6 maxsubmitjobsperaccount=9 grpwall=600 grptresmins=cpu=5000
    user: root
    stdout: |2
       Adding QOS(s)
        gold
       Settings
        Description    = gold
        GrpJobs                  = 5
        GrpTRESMins              = cpu=5000
        GrpWall                  = 10:00:00
        MaxJobsPerUser = 2
        MaxSubmitJobsPerAccount  = 9
        MaxTRESPerJob            = cpu=3,mem=2G
        MaxTRESPerUser           = cpu=6
        MinTRESPerJob            = cpu=1
        MaxWall                  = 01:30:00
        Priority                 = 7
  - run: sacctmgr -i add account lab grpsubmit=8 maxwall=120
    user: root
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
       Settings
        GrpSubmitJobs = 8
        MaxWall       = 02:00:00
  - run: sacctmgr -i add user user1 account=lab qos=gold maxjobs=3 grptres=cpu=9 maxtres=cpu=4,node=1 maxsubmit=6 priority=4 maxjobsaccrue=5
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
        MaxJobsPrioAcc= 5
        MaxSubmitJobs = 6
        MaxTRES       = cpu=4,node=1
        Priority      = 4
        QOS           = gold
  - advance: 3s
  - run: sbatch -n3 -t 10 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - run: sbatch -n3 -t 10 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -H -t 10 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 3
  - advance: 4s
  - run: scontrol show assoc_mgr accounts=lab users=user1 qos=gold
    stdout: |
      Current Association Manager state

      User Records

      UserName=user1(61001) DefAccount=lab DefWckey=(null) AdminLevel=None

      Association Records

      ClusterName=cluster Account=lab UserName= Partition= Priority=0 ID=3
          SharesRaw/Norm/Level/Factor=1/0.50/2/0.00
          UsageRaw/Norm/Efctv=0.00/1.00/0.00
          ParentAccount=root(1) Lineage=/lab/ DefAssoc=No
          GrpJobs=N(1) GrpJobsAccrue=N(1)
          GrpSubmitJobs=8(3) GrpWall=N(0.00)
          GrpTRES=cpu=N(3),mem=N(0),energy=N(0),node=N(1),billing=N(3),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESRunMins=cpu=N(30),mem=N(0),energy=N(0),node=N(10),billing=N(30),fs/disk=N(0),vmem=N(0),pages=N(0)
          MaxJobs= MaxJobsAccrue= MaxSubmitJobs= MaxWallPJ=120
          MaxTRESPJ=
          MaxTRESPN=
          MaxTRESMinsPJ=
          MinPrioThresh=
          Comment=(null)
      ClusterName=cluster Account=lab UserName=user1(61001) Partition= Priority=4 ID=4
          SharesRaw/Norm/Level/Factor=1/1.00/1/0.00
          UsageRaw/Norm/Efctv=0.00/1.00/0.00
          ParentAccount= Lineage=/lab/0-user1/ DefAssoc=Yes
          GrpJobs=N(1) GrpJobsAccrue=N(1)
          GrpSubmitJobs=N(3) GrpWall=N(0.00)
          GrpTRES=cpu=9(3),mem=N(0),energy=N(0),node=N(1),billing=N(3),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESMins=cpu=N(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESRunMins=cpu=N(30),mem=N(0),energy=N(0),node=N(10),billing=N(30),fs/disk=N(0),vmem=N(0),pages=N(0)
          MaxJobs=3(1) MaxJobsAccrue=5(1) MaxSubmitJobs=6(3) MaxWallPJ=120
          MaxTRESPJ=cpu=4,node=1
          MaxTRESPN=
          MaxTRESMinsPJ=
          MinPrioThresh=
          Comment=(null)

      QOS Records

      QOS=gold(2)
          UsageRaw=0.000000
          GrpJobs=5(1) GrpJobsAccrue=N(1) GrpSubmitJobs=N(3) GrpWall=600(0.00)
          GrpTRES=cpu=N(3),mem=N(0),energy=N(0),node=N(1),billing=N(3),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESMins=cpu=5000(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0)
          GrpTRESRunMins=cpu=N(30),mem=N(0),energy=N(0),node=N(10),billing=N(30),fs/disk=N(0),vmem=N(0),pages=N(0)
          MaxWallPJ=90
          MaxTRESPJ=cpu=3,mem=2048
          MaxTRESPN=
          MaxTRESMinsPJ=
          MinPrioThresh=
          MinTRESPJ=cpu=1
          PreemptMode=OFF
          Priority=7
          Account Limits
            lab
              MaxJobsPA=N(1) MaxJobsAccruePA=N(1) MaxSubmitJobsPA=9(3)
              MaxTRESPA=cpu=N(3),mem=N(0),energy=N(0),node=N(1),billing=N(3),fs/disk=N(0),vmem=N(0),pages=N(0)
              MaxTRESRunMinsPA=cpu=N(30),mem=N(0),energy=N(0),node=N(10),billing=N(30),fs/disk=N(0),vmem=N(0),pages=N(0)
          User Limits
            user1(61001)
              MaxJobsPU=2(1) MaxJobsAccruePU=N(1) MaxSubmitJobsPU=N(3)
              MaxTRESPU=cpu=6(3),mem=N(0),energy=N(0),node=N(1),billing=N(3),fs/disk=N(0),vmem=N(0),pages=N(0)
              MaxTRESRunMinsPU=cpu=N(30),mem=N(0),energy=N(0),node=N(10),billing=N(30),fs/disk=N(0),vmem=N(0),pages=N(0)
  - run: scontrol -o show assoc_mgr flags=qos qos=gold
    stdout: |
      Current Association Manager state
      QOS Records
      QOS=gold(2) UsageRaw=0.000000 GrpJobs=5(1) GrpJobsAccrue=N(1) GrpSubmitJobs=N(3) GrpWall=600(0.00) GrpTRES=cpu=N(3),mem=N(0),energy=N(0),node=N(1),billing=N(3),fs/disk=N(0),vmem=N(0),pages=N(0) GrpTRESMins=cpu=5000(0),mem=N(0),energy=N(0),node=N(0),billing=N(0),fs/disk=N(0),vmem=N(0),pages=N(0) GrpTRESRunMins=cpu=N(30),mem=N(0),energy=N(0),node=N(10),billing=N(30),fs/disk=N(0),vmem=N(0),pages=N(0) MaxWallPJ=90 MaxTRESPJ=cpu=3,mem=2048 MaxTRESPN= MaxTRESMinsPJ= MinPrioThresh=  MinTRESPJ=cpu=1 PreemptMode=OFF Priority=7 Account Limits= lab={MaxJobsPA=N(1) MaxJobsAccruePA=N(1) MaxSubmitJobsPA=9(3) MaxTRESPA=cpu=N(3),mem=N(0),energy=N(0),node=N(1),billing=N(3),fs/disk=N(0),vmem=N(0),pages=N(0) MaxTRESRunMinsPA=cpu=N(30),mem=N(0),energy=N(0),node=N(10),billing=N(30),fs/disk=N(0),vmem=N(0),pages=N(0)} User Limits= user1(61001)={MaxJobsPU=2(1) MaxJobsAccruePU=N(1) MaxSubmitJobsPU=N(3) MaxTRESPU=cpu=6(3),mem=N(0),energy=N(0),node=N(1),billing=N(3),fs/disk=N(0),vmem=N(0),pages=N(0) MaxTRESRunMinsPU=cpu=N(30),mem=N(0),energy=N(0),node=N(10),billing=N(30),fs/disk=N(0),vmem=N(0),pages=N(0)}
  - run: scontrol show assoc_mgr flags=users users=user2
    stdout: |
      Current Association Manager state

      No users currently cached in Slurm.
  - run: scontrol show assoc_mgr flags=assoc accounts=none
    stdout: |
      Current Association Manager state

      No associations currently cached in Slurm.
  - run: scontrol show assoc_mgr colour=red
    stderr: 'invalid entity: colour=red for keyword:show assoc_mgr'
    exit: 1
  - run: scontrol show assoc_mgr flags=x
    stderr: invalid flag 'x', valid options are 'Assoc, QOS, and/or Users'
  - run: scontrol show assoc_mgr x
    stderr: No value given for option x
