name: sacctmgr repeats what it adds, refuses what is wrong, and lists with inherited limits
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    AccountingStorageTRES=gres/gpu
    GresTypes=gpu
    PriorityWeightAge=1000
    PriorityWeightFairshare=1000
    PriorityWeightQOS=1000
    PriorityWeightAssoc=100
    PriorityWeightJobSize=100
    PriorityWeightPartition=10
    PriorityWeightTRES=cpu=100,mem=50
    NodeName=n1 CPUs=2 RealMemory=1000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=two Nodes=ALL PriorityJobFactor=2
    PartitionName=shut Nodes=ALL AllowAccounts=chem AllowQos=normal
steps:
  - run: sshare -a
    stdout: |
      Account                    User  RawShares  NormShares    RawUsage  EffectvUsage  FairShare
      -------------------- ---------- ---------- ----------- ----------- ------------- ----------
      root                                          0.000000           0      1.000000
       root                      root          1    1.000000           0      0.000000   1.000000
  - run: sacctmgr show cluster
    stdout: |2
         Cluster     ControlHost  ControlPort   RPC     Share GrpJobs       GrpTRES GrpSubmit MaxJobs       MaxTRES MaxSubmit     MaxWall                  QOS   Def QOS
      ---------- --------------- ------------ ----- --------- ------- ------------- --------- ------- ------------- --------- ----------- -------------------- ---------
         cluster       127.0.0.1         6817 11520         1                                                                                           normal
  - run: sacctmgr -i add qos plain
    stdout: |2
       Adding QOS(s)
        plain
       Settings
        Description    = plain
  - run: sacctmgr -i add qos high Priority=10 MaxWall=1-00:00:00 MaxTRESPerUser=cpu=4,gres/gpu=2,mem=4G MaxJobsPerUser=2 MaxSubmitJobsPerUser=30 GrpTRES=node=2 GrpJobs=5 GrpSubmit=60 MaxTRESPerJob=cpu=4 MaxTRESPerNode=cpu=2 MaxTRESPerAccount=cpu=9 MinTRESPerJob=cpu=1 MaxJobsPerAccount=7 MaxSubmitJobsPerAccount=80 Flags=DenyOnLimit,OverPartQOS Preempt=plain PreemptMode=requeue GraceTime=30 UsageFactor=2 PreemptExemptTime=5:00 GrpTRESMins=cpu=9000 GrpTRESRunMins=cpu=8000 MaxTRESMinsPerJob=cpu=7000 GrpWall=9000 Description=Fast
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = fast
        Flags                    = DenyOnLimit,OverPartQOS
        GraceTime                = 30
        GrpJobs                  = 5
        GrpSubmitJobs            = 60
        GrpTRES                  = node=2
        GrpTRESMins              = cpu=9000
        GrpTRESRunMins           = cpu=8000
        GrpWall                  = 6-06:00:00
        MaxJobsPerAccount        = 7
        MaxJobsPerUser = 2
        MaxSubmitJobsPerAccount  = 80
        MaxSubmitJobsPerUser     = 30
        MaxTRESPerAccount        = cpu=9
        MaxTRESPerJob            = cpu=4
        MaxTRESPerNode           = cpu=2
        MaxTRESPerUser           = cpu=4,gres/gpu=2,mem=4G
        MinTRESPerJob            = cpu=1
        MaxTRESMins              = cpu=7000
        MaxWall                  = 1-00:00:00
        Preempt                  = plain
        PreemptMode              = REQUEUE
        PreemptExemptTime        = 00:05:00
        Priority                 = 10
        UsageFactor              = 2.0000
  - run: sacctmgr -i add qos plain
    stdout: ' Nothing new added.'
    exit: 1
  - run: sacctmgr -i add account sci Description=Science Organization=Uni Fairshare=10 MaxJobs=3
    stdout: |2
       Adding Account(s)
        sci
       Settings
        Description     = science
        Organization    = uni
       Associations =
        C = cluster    A = sci
       Settings
        Fairshare     = 10
        MaxJobs       = 3
  - run: sacctmgr -i add account bio,chem Parent=sci GrpTRES=cpu=6 MaxWall=60 QOS=normal,high
    stdout: |2
       Adding Account(s)
        bio
        chem
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = bio
        C = cluster    A = chem
       Settings
        GrpTRES       = cpu=6
        MaxWall       = 01:00:00
        Parent        = sci
        QOS           = high,normal
  - run: sacctmgr -i add account bio
    stdout: ' Already existing account bio on cluster cluster'
    exit: 1
  - run: sacctmgr -i add account x Parent=nope
    stderr: " error: No parent account 'nope' on cluster 'cluster'"
    exit: 1
  - run: sacctmgr -i add account y QOS=nope
    stderr: |
      sacctmgr: error: You gave a bad qos 'nope'. Valid QOS's are normal,plain,high
       Unknown option: QOS=nope
       Use keyword 'where' to modify condition
    exit: 1
  - run: sacctmgr -i add account y Bogus=1
    stderr: |2
       Unknown option: Bogus=1
       Use keyword 'where' to modify condition
    exit: 1
  - run: sacctmgr -i add account y GrpTRES=gres/foo=1
    stderr: |
      sacctmgr: error: slurmdb_format_tres_str: no TRES known by type gres/foo
       Unknown option: GrpTRES=gres/foo=1
       Use keyword 'where' to modify condition
    exit: 1
  - run: sacctmgr -i add account y MaxJobs=abc
    stderr: |
      sacctmgr: error: Invalid value for MaxJobs (abc)
       Unknown option: MaxJobs=abc
       Use keyword 'where' to modify condition
    exit: 1
  - run: sacctmgr -i add user user1,user2 Account=bio
    stdout: |2
       Adding User(s)
        user1
        user2
       Settings
       Associations =
        C = cluster    A = bio                  U = user1
        C = cluster    A = bio                  U = user2
  - run: sacctmgr -i add user user1 Account=chem Fairshare=5 MaxJobs=1 MaxSubmit=9 GrpJobs=4 GrpSubmit=20 MaxTRES=cpu=2 MaxTRESPerNode=cpu=2 Priority=5 QOS+=plain DefaultQOS=high
    stdout: |2
       Associations =
        C = cluster    A = chem                 U = user1
       Non Default Settings
        Fairshare     = 5
        GrpJobs       = 4
        GrpSubmitJobs = 20
        MaxJobs       = 1
        MaxSubmitJobs = 9
        MaxTRES       = cpu=2
        MaxTRESPerNode= cpu=2
        Priority      = 5
        QOS           = +plain
        DefQOS        = high
  - run: sacctmgr -i create user name=user3 DefaultAccount=chem Partition=main AdminLevel=operator Fairshare=parent
    stdout: |2
       Adding User(s)
        user3
       Settings
        Default Account = chem
        Admin Level     = Operator
       Associations =
        C = cluster    A = chem                 U = user3     P = main
       Non Default Settings
        Fairshare     = parent
  - run: sacctmgr -i add user user1 Account=bio
    stdout: |
      Request didn't affect anything
      Nothing added.
      Make sure the accounts requested here have been added to the system/cluster. (sacctmgr add account...)
    exit: 1
  - run: sacctmgr -i add user user4 Account=nope
    stdout: |
      No account nope on cluster cluster, skipping.
      Nothing added.
      Make sure the accounts requested here have been added to the system/cluster. (sacctmgr add account...)
    exit: 1
  - run: sacctmgr -i add user user4
    stderr: ' Need name of account or wckey to add.'
    exit: 1
  - run: sacctmgr -i add user user4 Account=bio DefaultQOS=plain
    stderr: ' error: Problem adding user associations: This request would make it so some associations would not have access to their default qos. (This request would make it so some associations would not have access to their default qos.)'
    exit: 1
  - run: sacctmgr -i add cluster cluster
    stdout: ' This cluster cluster already exists.  Not adding.'
    exit: 1
  - run: sacctmgr -i modify qos high set Priority=1
    user: user1
    exit: 1
  - run: sacctmgr show qos
    stdout: |2
            Name   Priority  GraceTime    Preempt   PreemptExemptTime PreemptMode                                    Flags UsageThres UsageFactor       GrpTRES   GrpTRESMins GrpTRESRunMin GrpJobs GrpSubmit     GrpWall       MaxTRES MaxTRESPerNode   MaxTRESMins     MaxWall     MaxTRESPU MaxJobsPU MaxSubmitPU     MaxTRESPA       MaxTRESRunMinsPA       MaxTRESRunMinsPU MaxJobsPA MaxSubmitPA       MinTRES
      ---------- ---------- ---------- ---------- ------------------- ----------- ---------------------------------------- ---------- ----------- ------------- ------------- ------------- ------- --------- ----------- ------------- -------------- ------------- ----------- ------------- --------- ----------- ------------- ---------------------- ---------------------- --------- ----------- -------------
          normal          0   00:00:00                                    cluster                                                        1.000000
           plain          0   00:00:00                                    cluster                                                        1.000000
            high         10   00:00:30      plain            00:05:00     requeue                  DenyOnLimit,OverPartQOS               2.000000        node=2      cpu=9000      cpu=8000       5        60  6-06:00:00         cpu=4          cpu=2      cpu=7000  1-00:00:00 cpu=4,gres/g+         2          30         cpu=9                                                       7          80         cpu=1
  - run: sacctmgr -P show qos
    stdout: |
      Name|Priority|GraceTime|Preempt|PreemptExemptTime|PreemptMode|Flags|UsageThres|UsageFactor|GrpTRES|GrpTRESMins|GrpTRESRunMins|GrpJobs|GrpSubmit|GrpWall|MaxTRES|MaxTRESPerNode|MaxTRESMins|MaxWall|MaxTRESPU|MaxJobsPU|MaxSubmitPU|MaxTRESPA|MaxTRESRunMinsPA|MaxTRESRunMinsPU|MaxJobsPA|MaxSubmitPA|MinTRES
      normal|0|00:00:00|||cluster|||1.000000|||||||||||||||||||
      plain|0|00:00:00|||cluster|||1.000000|||||||||||||||||||
      high|10|00:00:30|plain|00:05:00|requeue|DenyOnLimit,OverPartQOS||2.000000|node=2|cpu=9000|cpu=8000|5|60|6-06:00:00|cpu=4|cpu=2|cpu=7000|1-00:00:00|cpu=4,gres/gpu=2,mem=4G|2|30|cpu=9|||7|80|cpu=1
  - run: sacctmgr show assoc
    stdout: |2
         Cluster    Account       User  Partition     Share   Priority GrpJobs       GrpTRES GrpSubmit     GrpWall   GrpTRESMins MaxJobs       MaxTRES MaxTRESPerNode MaxSubmit     MaxWall   MaxTRESMins                  QOS   Def QOS GrpTRESRunMin
      ---------- ---------- ---------- ---------- --------- ---------- ------- ------------- --------- ----------- ------------- ------- ------------- -------------- --------- ----------- ------------- -------------------- --------- -------------
         cluster       root                               1                                                                                                                                                             normal
         cluster       root       root                    1                                                                                                                                                             normal
         cluster        sci                              10                                                                            3                                                                                normal
         cluster        bio                               1                            cpu=6                                           3                                           01:00:00                        high,normal
         cluster        bio      user1                    1                                                                            3                                           01:00:00                        high,normal
         cluster        bio      user2                    1                                                                            3                                           01:00:00                        high,normal
         cluster       chem                               1                            cpu=6                                           3                                           01:00:00                        high,normal
         cluster       chem      user1                    5          5       4                      20                                 1         cpu=2          cpu=2         9    01:00:00                  high,normal,plain      high
         cluster       chem      user3       main    parent                                                                            3                                           01:00:00                        high,normal
  - run: sacctmgr -p show assoc tree format=account,user,parentname,share,qos,defaultqos,maxjobs,priority
    stdout: |
      Account|User|ParentName|Share|QOS|Def QOS|MaxJobs|Priority|
      root|||1|normal||||
       root|root||1|normal||||
       sci||root|10|normal||3||
        bio||sci|1|high,normal||3||
         bio|user1||1|high,normal||3||
         bio|user2||1|high,normal||3||
        chem||sci|1|high,normal||3||
         chem|user1||5|high,normal,plain|high|1|5|
         chem|user3||parent|high,normal||3||
  - run: sacctmgr show assoc tree format=account,user%-8,qos%12,grptres%5 where account=bio
    stdout: |
      Account              User              QOS GrpTR
      -------------------- -------- ------------ -----
      bio                            high,normal cpu=6
       bio                 user1     high,normal
       bio                 user2     high,normal
  - run: sacctmgr show account
    stdout: |2
         Account                Descr                  Org
      ---------- -------------------- --------------------
             bio                  bio                  sci
            chem                 chem                  sci
            root default root account                 root
             sci              science                  uni
  - run: sacctmgr -P show account withassoc
    stdout: |
      Account|Descr|Org|Cluster|ParentName|User|Share|Priority|GrpJobs|GrpNodes|GrpCPUs|GrpMem|GrpSubmit|GrpWall|GrpCPUMins|MaxJobs|MaxNodes|MaxCPUs|MaxSubmit|MaxWall|MaxCPUMins|QOS|Def QOS
      bio|bio|sci|cluster|sci||1||||6|||||3||||01:00:00||high,normal|
      bio|bio|sci|cluster||user1|1|||||||||3||||01:00:00||high,normal|
      bio|bio|sci|cluster||user2|1|||||||||3||||01:00:00||high,normal|
      chem|chem|sci|cluster|sci||1||||6|||||3||||01:00:00||high,normal|
      chem|chem|sci|cluster||user1|5|5|4||||20|||1||2|9|01:00:00||high,normal,plain|high
      chem|chem|sci|cluster||user3|parent|||||||||3||||01:00:00||high,normal|
      root|default root account|root|cluster|||1|||||||||||||||normal|
      root|default root account|root|cluster||root|1|||||||||||||||normal|
      sci|science|uni|cluster|root||10|||||||||3||||||normal|
  - run: sacctmgr show user
    stdout: |2
            User   Def Acct     Admin
      ---------- ---------- ---------
            root       root Administ+
           user1        bio      None
           user2        bio      None
           user3       chem  Operator
  - run: sacctmgr -P show user user1 withassoc
    stdout: |
      User|Def Acct|Admin|Cluster|Account|Partition|Share|Priority|MaxJobs|MaxNodes|MaxCPUs|MaxSubmit|MaxWall|MaxCPUMins|QOS|Def QOS
      user1|bio|None|cluster|bio||1||3||||01:00:00||high,normal|
      user1|bio|None|cluster|chem||5|5|1||2|9|01:00:00||high,normal,plain|high
  - run: sacctmgr -n list user user1 withassoc format=user,account,partition,defaultaccount,maxwall
    stdout: |2
           user1        bio                   bio    01:00:00
           user1       chem                   bio    01:00:00
  - run: sacctmgr show qos format=name,bogus
    stderr: Unknown field 'bogus'
    exit: 1
  - run: sacctmgr show bogus
    stderr: |
      No valid entity in list command
      Input line must include "Account", "Association", "Cluster", "Configuration",
      "Event", "Federation", "Problem", "QOS", "Resource", "Reservation",
      "RunAwayJobs", "Stats", "Transaction", "TRES", "User", or "WCKey"
    exit: 1
  - run: sacctmgr bogus
    stderr: 'invalid keyword: bogus'
    exit: 1
