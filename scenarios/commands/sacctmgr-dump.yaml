name: sacctmgr dump writes every setting of QOS, accounts and users
description: The comment at the head of the file is not compared, since ours has its own wording.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
steps:
  - run: "sacctmgr -i add qos low Description='Low: cheap' Flags=NoReserve,DenyOnLimit,NoDecay,OverPartQOS,EnforceUsageThreshold,UsageFactorSafe GraceTime=90 GrpJobs=1 GrpJobsAccrue=2 GrpSubmit=3 GrpTRES=cpu=4,mem=2G GrpTRESMins=cpu=5 GrpTRESRunMins=cpu=6 GrpWall=7 LimitFactor=1.5 MaxJobsAccruePA=8 MaxJobsAccruePU=9 MaxJobsPA=10 MaxJobsPU=11 MaxSubmitJobsPA=12 MaxSubmitJobsPU=13 MaxTRESPA=cpu=14 MaxTRES=node=15,cpu=2 MaxTRESPerNode=cpu=16 MaxTRESPU=cpu=17 MaxTRESMins=cpu=18 MaxTRESRunMinsPA=cpu=19 MaxTRESRunMinsPU=cpu=20 MaxWall=21 MinPrioThresh=22 MinTRES=cpu=1 PreemptMode=requeue PreemptExemptTime=2:00 Priority=23 UsageFactor=0.5 UsageThreshold=0.25"
    stdout: |2
       Adding QOS(s)
        low
       Settings
        Description    = low: cheap
        Flags                    = DenyOnLimit,EnforceUsageThreshold,OverPartQOS,NoReserve,NoDecay,UsageFactorSafe
        GraceTime                = 90
        GrpJobs                  = 1
        GrpJobsAccrue            = 2
        GrpSubmitJobs            = 3
        GrpTRES                  = cpu=4,mem=2G
        GrpTRESMins              = cpu=5
        GrpTRESRunMins           = cpu=6
        GrpWall                  = 00:07:00
        MaxJobsAccruePerAccount  = 8
        MaxJobsAccruePerUser     = 9
        MaxJobsPerAccount        = 10
        MaxJobsPerUser = 11
        MaxSubmitJobsPerAccount  = 12
        MaxSubmitJobsPerUser     = 13
        MaxTRESPerAccount        = cpu=14
        MaxTRESPerJob            = cpu=2,node=15
        MaxTRESPerNode           = cpu=16
        MaxTRESPerUser           = cpu=17
        MinPrioThresh            = 22
        MinTRESPerJob            = cpu=1
        MaxTRESMins              = cpu=18
        MaxTRESRUNMinsPerAccount = cpu=19
        MaxTRESRUNMinsPerUser    = cpu=20
        MaxWall                  = 00:21:00
        PreemptMode              = REQUEUE
        PreemptExemptTime        = 00:02:00
        Priority                 = 23
        UsageFactor              = 0.5000
        UsageThreshold           = 0.2500
        LimitFactor              = 1.5000
  - run: sacctmgr -i add qos high Preempt=low,normal Flags=PartitionMaxNodes,PartitionMinNodes,PartitionTimeLimit,RequiresReservation,NoReserve,NoDecay,OverPartQOS,DenyOnLimit
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = high
        Flags                    = DenyOnLimit,PartitionMinNodes,PartitionMaxNodes,PartitionTimeLimit,RequiresReservation,OverPartQOS,NoReserve,NoDecay
        Preempt                  = low,normal
  - run: "sacctmgr -i add account lab Description='The Lab' Organization=Uni Comment='Paid: Yes' Fairshare=5 GrpJobs=1 GrpJobsAccrue=2 GrpSubmit=3 GrpTRES=cpu=4,mem=2G GrpTRESMins=cpu=5 GrpTRESRunMins=cpu=6 GrpWall=7 MaxJobs=8 MaxJobsAccrue=9 MaxSubmit=10 MaxTRES=cpu=11 MaxTRESPerNode=cpu=12 MaxTRESMins=cpu=13 MaxWall=14 MinPrioThresh=15 Priority=16 QOS=low,high DefaultQOS=low"
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = the lab
        Organization    = uni
       Associations =
        C = cluster    A = lab
       Settings
        Fairshare     = 5
        GrpJobs       = 1
        GrpJobsAccrue            = 2
        GrpSubmitJobs = 3
        GrpTRES       = cpu=4,mem=2G
        GrpTRESMins   = cpu=5
        GrpTRESRunMins= cpu=6
        GrpWall       = 00:07:00
        MaxJobs       = 8
        MaxJobsPrioAcc= 9
        MaxSubmitJobs = 10
        MaxTRES       = cpu=11
        MaxTRESPerNode= cpu=12
        MaxTRESMins   = cpu=13
        MaxWall       = 00:14:00
        MinPrioThresh = 15
        Priority      = 16
        QOS           = high,low
        DefQOS        = low
        Comment       = paid: yes
  - run: sacctmgr -i add account sub Parent=lab Fairshare=parent QOS+=normal
    stdout: |2
       Adding Account(s)
        sub
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = sub
       Settings
        Fairshare     = parent
        Parent        = lab
        QOS           = +normal
  - run: sacctmgr -i add account arts Flags=UsersAreCoords
    stdout: |2
       Adding Account(s)
        arts
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = arts
       Settings
  - run: sacctmgr -i add user user1 Account=lab,sub AdminLevel=Operator Comment=Hello
    stdout: |2
       Adding User(s)
        user1
       Settings
        Admin Level     = Operator
       Associations =
        C = cluster    A = lab                  U = user1
        C = cluster    A = sub                  U = user1
       Non Default Settings
        Comment       = hello
  - run: sacctmgr -i add user user2 Account=sub Partition=debug,main QOS-=high MaxJobs=2
    stdout: |2
       Adding User(s)
        user2
       Settings
       Associations =
        C = cluster    A = sub                  U = user2     P = debug
        C = cluster    A = sub                  U = user2     P = main
       Non Default Settings
        MaxJobs       = 2
        QOS           = -high
  - run: sacctmgr -i add user user3 Account=arts
    stdout: |2
       Adding User(s)
        user3
       Settings
       Associations =
        C = cluster    A = arts                 U = user3
  - run: sacctmgr -i add coordinator Account=sub Names=user1
    stdout: |2
       Adding Coordinator User(s)
        user1
       To Account(s) and all sub-accounts
        sub
  - run: sacctmgr -i modify cluster cluster set MaxJobs=100 GrpTRES=cpu=99
    stdout: |2
       Setting
        Default Limits:
        GrpTRES       = cpu=99
        MaxJobs       = 100
       Modified cluster defaults for associations...
        C = cluster    A = root
        C = cluster    A = root                 U = root
        C = cluster    A = arts
        C = cluster    A = arts                 U = user3
  - run: sacctmgr dump cluster file=site.cfg
    stderr: |
      sacctmgr: QOS - 'normal':Description='Normal QOS default'
      QOS - 'low':Description='low: cheap':Flags='DenyOnLimit,EnforceUsageThreshold,OverPartQOS,NoReserve,NoDecay,UsageFactorSafe':GraceTime=90:GrpJobsAccrue=2:GrpJobs=1:GrpSubmitJobs=3:GrpTRES=cpu=4,mem=2G:GrpTRESMins=cpu=5:GrpTRESRunMins=cpu=6:GrpWall=7:LimitFactor=1.500000:MaxJobsPA=10:MaxJobsPU=11:MaxJobsAccruePA=8:MaxJobsAccruePU=9:MaxSubmitJobsPA=12:MaxSubmitJobsPU=13:MaxTRESMinsPerJob=cpu=18:MaxTRESPerAccount=cpu=14:MaxTRESPerJob=cpu=2,node=15:MaxTRESPerNode=cpu=16:MaxTRESPerUser=cpu=17:MaxTRESRunMinsPerAccount=cpu=19:MaxTRESRunMinsPerUser=cpu=20:MaxWallDurationPerJob=21:MinPrioThresh=22:MinTRESPerJob=cpu=1:PreemptMode='requeue':PreemptExemptTime=120:Priority=23:UsageFactor=0.500000:UsageThreshold=0.250000
      QOS - 'high':Description='high':Flags='DenyOnLimit,PartitionMinNodes,PartitionMaxNodes,PartitionTimeLimit,RequiresReservation,OverPartQOS,NoReserve,NoDecay':Preempt='low,normal'
      Cluster - 'cluster':Fairshare=1:GrpTRES=cpu=99:MaxJobs=100:QOS='normal'
      sacctmgr: Parent - 'root'
      sacctmgr: User - 'root':DefaultAccount='root':AdminLevel='Administrator':Fairshare=1
      sacctmgr: Account - 'arts':Fairshare=1
      sacctmgr: Account - 'lab':Description='the lab':Organization='uni':DefaultQOS='low':Fairshare=5:GrpTRESMins=cpu=5:GrpTRESRunMins=cpu=6:GrpTRES=cpu=4,mem=2G:GrpJobs=1:GrpJobsAccrue=2:GrpSubmitJobs=3:GrpWall=7:MaxTRESMinsPerJob=cpu=13:MaxTRESPerJob=cpu=11:MaxTRESPerNode=cpu=12:MaxJobs=8:MaxJobsAccrue=9:MaxSubmitJobs=10:MaxWallDurationPerJob=14:MinPrioThresh=15:Priority=16:QOS='high,low'
      sacctmgr: Parent - 'arts'
      sacctmgr: User - 'user3':DefaultAccount='arts':Fairshare=1
      sacctmgr: Parent - 'lab'
      sacctmgr: User - 'user1':DefaultAccount='lab':AdminLevel='Operator':Coordinator='sub':Comment='hello':Fairshare=1
      sacctmgr: Account - 'sub':Description='sub':Organization='lab':Fairshare=2147483647:QOS='+normal'
      sacctmgr: Parent - 'sub'
      sacctmgr: User - 'user1':DefaultAccount='lab':AdminLevel='Operator':Coordinator='sub':Comment='hello':Fairshare=1
      sacctmgr: User - 'user2':Partition='debug':DefaultAccount='sub':Fairshare=1:MaxJobs=2:QOS='-high'
      sacctmgr: User - 'user2':Partition='main':DefaultAccount='sub':Fairshare=1:MaxJobs=2:QOS='-high'
  - run: cat site.cfg
    stdout: |
      ...
      QOS - 'normal':Description='Normal QOS default'
      QOS - 'low':Description='low: cheap':Flags='DenyOnLimit,EnforceUsageThreshold,OverPartQOS,NoReserve,NoDecay,UsageFactorSafe':GraceTime=90:GrpJobsAccrue=2:GrpJobs=1:GrpSubmitJobs=3:GrpTRES=cpu=4,mem=2G:GrpTRESMins=cpu=5:GrpTRESRunMins=cpu=6:GrpWall=7:LimitFactor=1.500000:MaxJobsPA=10:MaxJobsPU=11:MaxJobsAccruePA=8:MaxJobsAccruePU=9:MaxSubmitJobsPA=12:MaxSubmitJobsPU=13:MaxTRESMinsPerJob=cpu=18:MaxTRESPerAccount=cpu=14:MaxTRESPerJob=cpu=2,node=15:MaxTRESPerNode=cpu=16:MaxTRESPerUser=cpu=17:MaxTRESRunMinsPerAccount=cpu=19:MaxTRESRunMinsPerUser=cpu=20:MaxWallDurationPerJob=21:MinPrioThresh=22:MinTRESPerJob=cpu=1:PreemptMode='requeue':PreemptExemptTime=120:Priority=23:UsageFactor=0.500000:UsageThreshold=0.250000
      QOS - 'high':Description='high':Flags='DenyOnLimit,PartitionMinNodes,PartitionMaxNodes,PartitionTimeLimit,RequiresReservation,OverPartQOS,NoReserve,NoDecay':Preempt='low,normal'
      Cluster - 'cluster':Fairshare=1:GrpTRES=cpu=99:MaxJobs=100:QOS='normal'
      Parent - 'root'
      User - 'root':DefaultAccount='root':AdminLevel='Administrator':Fairshare=1
      Account - 'arts':Fairshare=1
      Account - 'lab':Description='the lab':Organization='uni':DefaultQOS='low':Fairshare=5:GrpTRESMins=cpu=5:GrpTRESRunMins=cpu=6:GrpTRES=cpu=4,mem=2G:GrpJobs=1:GrpJobsAccrue=2:GrpSubmitJobs=3:GrpWall=7:MaxTRESMinsPerJob=cpu=13:MaxTRESPerJob=cpu=11:MaxTRESPerNode=cpu=12:MaxJobs=8:MaxJobsAccrue=9:MaxSubmitJobs=10:MaxWallDurationPerJob=14:MinPrioThresh=15:Priority=16:QOS='high,low'
      Parent - 'arts'
      User - 'user3':DefaultAccount='arts':Fairshare=1
      Parent - 'lab'
      User - 'user1':DefaultAccount='lab':AdminLevel='Operator':Coordinator='sub':Comment='hello':Fairshare=1
      Account - 'sub':Description='sub':Organization='lab':Fairshare=2147483647:QOS='+normal'
      Parent - 'sub'
      User - 'user1':DefaultAccount='lab':AdminLevel='Operator':Coordinator='sub':Comment='hello':Fairshare=1
      User - 'user2':Partition='debug':DefaultAccount='sub':Fairshare=1:MaxJobs=2:QOS='-high'
      User - 'user2':Partition='main':DefaultAccount='sub':Fairshare=1:MaxJobs=2:QOS='-high'
  - run: sacctmgr dump cluster
    stdout: ' No filename given, using ./cluster.cfg.'
    stderr: |
      sacctmgr: QOS - 'normal':Description='Normal QOS default'
      QOS - 'low':Description='low: cheap':Flags='DenyOnLimit,EnforceUsageThreshold,OverPartQOS,NoReserve,NoDecay,UsageFactorSafe':GraceTime=90:GrpJobsAccrue=2:GrpJobs=1:GrpSubmitJobs=3:GrpTRES=cpu=4,mem=2G:GrpTRESMins=cpu=5:GrpTRESRunMins=cpu=6:GrpWall=7:LimitFactor=1.500000:MaxJobsPA=10:MaxJobsPU=11:MaxJobsAccruePA=8:MaxJobsAccruePU=9:MaxSubmitJobsPA=12:MaxSubmitJobsPU=13:MaxTRESMinsPerJob=cpu=18:MaxTRESPerAccount=cpu=14:MaxTRESPerJob=cpu=2,node=15:MaxTRESPerNode=cpu=16:MaxTRESPerUser=cpu=17:MaxTRESRunMinsPerAccount=cpu=19:MaxTRESRunMinsPerUser=cpu=20:MaxWallDurationPerJob=21:MinPrioThresh=22:MinTRESPerJob=cpu=1:PreemptMode='requeue':PreemptExemptTime=120:Priority=23:UsageFactor=0.500000:UsageThreshold=0.250000
      QOS - 'high':Description='high':Flags='DenyOnLimit,PartitionMinNodes,PartitionMaxNodes,PartitionTimeLimit,RequiresReservation,OverPartQOS,NoReserve,NoDecay':Preempt='low,normal'
      Cluster - 'cluster':Fairshare=1:GrpTRES=cpu=99:MaxJobs=100:QOS='normal'
      sacctmgr: Parent - 'root'
      sacctmgr: User - 'root':DefaultAccount='root':AdminLevel='Administrator':Fairshare=1
      sacctmgr: Account - 'arts':Fairshare=1
      sacctmgr: Account - 'lab':Description='the lab':Organization='uni':DefaultQOS='low':Fairshare=5:GrpTRESMins=cpu=5:GrpTRESRunMins=cpu=6:GrpTRES=cpu=4,mem=2G:GrpJobs=1:GrpJobsAccrue=2:GrpSubmitJobs=3:GrpWall=7:MaxTRESMinsPerJob=cpu=13:MaxTRESPerJob=cpu=11:MaxTRESPerNode=cpu=12:MaxJobs=8:MaxJobsAccrue=9:MaxSubmitJobs=10:MaxWallDurationPerJob=14:MinPrioThresh=15:Priority=16:QOS='high,low'
      sacctmgr: Parent - 'arts'
      sacctmgr: User - 'user3':DefaultAccount='arts':Fairshare=1
      sacctmgr: Parent - 'lab'
      sacctmgr: User - 'user1':DefaultAccount='lab':AdminLevel='Operator':Coordinator='sub':Comment='hello':Fairshare=1
      sacctmgr: Account - 'sub':Description='sub':Organization='lab':Fairshare=2147483647:QOS='+normal'
      sacctmgr: Parent - 'sub'
      sacctmgr: User - 'user1':DefaultAccount='lab':AdminLevel='Operator':Coordinator='sub':Comment='hello':Fairshare=1
      sacctmgr: User - 'user2':Partition='debug':DefaultAccount='sub':Fairshare=1:MaxJobs=2:QOS='-high'
      sacctmgr: User - 'user2':Partition='main':DefaultAccount='sub':Fairshare=1:MaxJobs=2:QOS='-high'
  - run: sacctmgr dump
    stderr: ' We need a cluster to dump.'
    exit: 1
  - run: sacctmgr dump other
    stderr: " Cluster other doesn't exist."
    exit: 1
  - run: sacctmgr dump cluster file=mine.cfg
    user: user2
    stderr: ' Your user does not have sufficient privileges to dump clusters.'
    exit: 1
  - run: sacctmgr dump cluster file=mine.cfg
    user: user1
    stderr: ' Your user does not have sufficient privileges to dump clusters.'
    exit: 1
  - run: sacctmgr -P show qos low format=name,flags,grpjobsaccrue,maxjobsaccruepa,maxjobsaccruepu,minpriothreshold,limitfactor,usagethreshold
    stdout: |
      Name|Flags|GrpJobsAccrue|MaxJobsAccruePA|MaxJobsAccruePU|MinPrioThres|LimitFactor|UsageThres
      low|DenyOnLimit,EnforceUsageThreshold,OverPartQOS,NoReserve,NoDecay,UsageFactorSafe|2|8|9|22|1.500000|0.250000
  - run: sacctmgr -P show assoc format=account,user,comment,grpjobsaccrue,maxjobsaccrue,minpriothreshold,flags
    stdout: |
      Account|User|Comment|GrpJobsAccrue|MaxJobsAccrue|MinPrioThres|Flags
      root||||||None
      root|root|||||
      arts||||||UsersAreCoords
      arts|user3|||||None
      lab||paid: yes|2|9|15|None
      lab|user1|hello||9|15|None
      sub||||9|15|None
      sub|user1|hello||9|15|None
      sub|user2|||9|15|None
      sub|user2|||9|15|None
  - run: sacctmgr -P show account withcoord format=account,flags,coordinators
    stdout: |
      Account|Flags|Coord Accounts
      arts|UsersAreCoords|user3
      lab|None|
      root|None|
      sub|None|user1
  - run: sacctmgr -P show user withcoord
    stdout: |
      User|Def Acct|Admin|Coord Accounts
      root|root|Administrator|
      user1|lab|Operator|sub
      user2|sub|None|
      user3|arts|None|arts
  - run: sacctmgr show account withcoord
    stdout: |2
         Account                Descr                  Org       Coord Accounts
      ---------- -------------------- -------------------- --------------------
            arts                 arts                 arts                user3
             lab              the lab                  uni
            root default root account                 root
             sub                  sub                  lab                user1
  - run: sacctmgr -i modify account lab set Comment=Other
    stdout: |2
       Modified account associations...
        C = cluster    A = lab of root
  - run: sacctmgr -i modify account lab set RawUsage=0
    stdout: No cluster specified, resetting on local cluster cluster
  - run: sacctmgr -i modify user user1 set RawUsage=0
    stderr: 'sacctmgr: error: An account must be specified'
    exit: 1
  - run: sacctmgr -i modify user user1 account=lab set RawUsage=5
    stderr: 'sacctmgr: error: Raw usage can only be set to 0 (zero)'
    exit: 1
  - run: sacctmgr -i modify user user1 account=lab set RawUsage=0
    stdout: No cluster specified, resetting on local cluster cluster
  - run: sacctmgr -i modify user user3 account=lab set RawUsage=0
    stdout: No cluster specified, resetting on local cluster cluster
    stderr: 'sacctmgr: error: Failed to find cluster cluster account lab user user3 association in database'
    exit: 1
  - run: sacctmgr -i modify qos low set RawUsage=5
    stdout: No cluster specified, resetting on local cluster cluster
  - run: sacctmgr -i modify account nobody set RawUsage=0
    stdout: No cluster specified, resetting on local cluster cluster
    stderr: 'sacctmgr: error: Failed to find cluster cluster account nobody association in database'
    exit: 1
  - run: sacctmgr -i modify user user1 account=lab set RawUsage=0
    user: user2
    stdout: No cluster specified, resetting on local cluster cluster
    exit: 1
  - run: sacctmgr -i modify account lab set QOS=low
    stdout: |2
       Modified account associations...
        C = cluster    A = lab of root
        C = cluster    A = lab                  U = user1
        C = cluster    A = sub
        C = cluster    A = sub                  U = user1
        C = cluster    A = sub                  U = user2     P = debug
        C = cluster    A = sub                  U = user2     P = main
  - run: sacctmgr -i modify user user2 set DefaultQOS=normal
    stdout: |2
       Modified user associations...
        C = cluster    A = sub                  U = user2     P = debug
        C = cluster    A = sub                  U = user2     P = main
  - run: sacctmgr -i modify account sub set QOS=low
    stdout: ' Modified account associations...'
    stderr: |
      sacctmgr: error:
       These associations don't have access to their default qos.
       Please give them access before they the default can be set to this.
        DefQOS = normal     C = cluster    A = sub                  U = user2     P = debug
        DefQOS = normal     C = cluster    A = sub                  U = user2     P = main

       Error with request: This request would make it so some associations would not have access to their default qos.
    exit: 1
  - run: sacctmgr --json show qos low
    stdout: |
      {
        "qos": [
          {
            "description": "low: cheap",
            "flags": [
              "ENFORCE_USAGE_THRESHOLD",
              "NO_RESERVE",
              "DENY_LIMIT",
              "OVERRIDE_PARTITION_QOS",
              "NO_DECAY",
              "USAGE_FACTOR_SAFE"
            ],
            "id": 2,
            "limits": {
              "grace_time": 90,
              "max": {
                "active_jobs": {
                  "accruing": {
                    "set": true,
                    "infinite": false,
                    "number": 2
                  },
                  "count": {
                    "set": true,
                    "infinite": false,
                    "number": 1
                  }
                },
                "jobs": {
                  "count": {
                    "set": true,
                    "infinite": false,
                    "number": 3
                  },
                  "active_jobs": {
                    "per": {
                      "account": {
                        "set": true,
                        "infinite": false,
                        "number": 10
                      },
                      "user": {
                        "set": true,
                        "infinite": false,
                        "number": 11
                      }
                    }
                  },
                  "per": {
                    "account": {
                      "set": true,
                      "infinite": false,
                      "number": 12
                    },
                    "user": {
                      "set": true,
                      "infinite": false,
                      "number": 13
                    }
                  }
                },
                "tres": {
                  "total": [
                    {
                      "type": "cpu",
                      "name": "",
                      "id": 1,
                      "count": 4
                    },
                    {
                      "type": "mem",
                      "name": "",
                      "id": 2,
                      "count": 2048
                    }
                  ],
                  "minutes": {
                    "total": [
                      {
                        "type": "cpu",
                        "name": "",
                        "id": 1,
                        "count": 5
                      }
                    ],
                    "per": {
                      "qos": [
                        {
                          "type": "cpu",
                          "name": "",
                          "id": 1,
                          "count": 6
                        }
                      ],
                      "job": [
                        {
                          "type": "cpu",
                          "name": "",
                          "id": 1,
                          "count": 18
                        }
                      ],
                      "account": [
                        {
                          "type": "cpu",
                          "name": "",
                          "id": 1,
                          "count": 19
                        }
                      ],
                      "user": [
                        {
                          "type": "cpu",
                          "name": "",
                          "id": 1,
                          "count": 20
                        }
                      ]
                    }
                  },
                  "per": {
                    "account": [
                      {
                        "type": "cpu",
                        "name": "",
                        "id": 1,
                        "count": 14
                      }
                    ],
                    "job": [
                      {
                        "type": "cpu",
                        "name": "",
                        "id": 1,
                        "count": 2
                      },
                      {
                        "type": "node",
                        "name": "",
                        "id": 4,
                        "count": 15
                      }
                    ],
                    "node": [
                      {
                        "type": "cpu",
                        "name": "",
                        "id": 1,
                        "count": 16
                      }
                    ],
                    "user": [
                      {
                        "type": "cpu",
                        "name": "",
                        "id": 1,
                        "count": 17
                      }
                    ]
                  }
                },
                "wall_clock": {
                  "per": {
                    "qos": {
                      "set": true,
                      "infinite": false,
                      "number": 7
                    },
                    "job": {
                      "set": true,
                      "infinite": false,
                      "number": 21
                    }
                  }
                },
                "accruing": {
                  "per": {
                    "account": {
                      "set": true,
                      "infinite": false,
                      "number": 8
                    },
                    "user": {
                      "set": true,
                      "infinite": false,
                      "number": 9
                    }
                  }
                }
              },
              "factor": {
                "set": true,
                "infinite": false,
                "number": 1.5
              },
              "min": {
                "priority_threshold": {
                  "set": true,
                  "infinite": false,
                  "number": 22
                },
                "tres": {
                  "per": {
                    "job": [
                      {
                        "type": "cpu",
                        "name": "",
                        "id": 1,
                        "count": 1
                      }
                    ]
                  }
                }
              }
            },
            "name": "low",
            "preempt": {
              "list": [
              ],
              "mode": [
                "REQUEUE"
              ],
              "exempt_time": {
                "set": true,
                "infinite": false,
                "number": 120
              }
            },
            "priority": {
              "set": true,
              "infinite": false,
              "number": 23
            },
            "usage_factor": {
              "set": true,
              "infinite": false,
              "number": 0.5
            },
            "usage_threshold": {
              "set": true,
              "infinite": false,
              "number": 0.25
            }
          }
        ],
        "meta": {
          "plugin": {
            "type": "",
            "name": "",
            "data_parser": "data_parser\/v0.0.45",
            "accounting_storage": "accounting_storage\/slurmdbd"
          },
          "client": {
            "source": "",
            "user": "root",
            "group": "root"
          },
          "command": [
            "sacctmgr",
            "--json",
            "show",
            "qos",
            "low"
          ],
          "slurm": {
            "version": {
              "major": "26",
              "micro": "3",
              "minor": "05"
            },
            "release": "26.05.3",
            "cluster": "cluster"
          }
        },
        "errors": [
        ],
        "warnings": [
        ]
      }
  - run: sacctmgr --json show assoc account=lab user=
    stdout: |
      {
        "associations": [
          {
            "accounting": [
            ],
            "account": "lab",
            "cluster": "cluster",
            "comment": "other",
            "default": {
              "qos": "low"
            },
            "flags": [
            ],
            "max": {
              "jobs": {
                "per": {
                  "count": {
                    "set": true,
                    "infinite": false,
                    "number": 1
                  },
                  "accruing": {
                    "set": true,
                    "infinite": false,
                    "number": 2
                  },
                  "submitted": {
                    "set": true,
                    "infinite": false,
                    "number": 3
                  },
                  "wall_clock": {
                    "set": true,
                    "infinite": false,
                    "number": 14
                  }
                },
                "active": {
                  "set": true,
                  "infinite": false,
                  "number": 8
                },
                "accruing": {
                  "set": true,
                  "infinite": false,
                  "number": 9
                },
                "total": {
                  "set": true,
                  "infinite": false,
                  "number": 10
                }
              },
              "tres": {
                "total": [
                  {
                    "type": "cpu",
                    "name": "",
                    "id": 1,
                    "count": 4
                  },
                  {
                    "type": "mem",
                    "name": "",
                    "id": 2,
                    "count": 2048
                  }
                ],
                "group": {
                  "minutes": [
                    {
                      "type": "cpu",
                      "name": "",
                      "id": 1,
                      "count": 5
                    }
                  ],
                  "active": [
                    {
                      "type": "cpu",
                      "name": "",
                      "id": 1,
                      "count": 6
                    }
                  ]
                },
                "minutes": {
                  "total": [
                  ],
                  "per": {
                    "job": [
                      {
                        "type": "cpu",
                        "name": "",
                        "id": 1,
                        "count": 13
                      }
                    ]
                  }
                },
                "per": {
                  "job": [
                    {
                      "type": "cpu",
                      "name": "",
                      "id": 1,
                      "count": 11
                    }
                  ],
                  "node": [
                    {
                      "type": "cpu",
                      "name": "",
                      "id": 1,
                      "count": 12
                    }
                  ]
                }
              },
              "per": {
                "account": {
                  "wall_clock": {
                    "set": true,
                    "infinite": false,
                    "number": 7
                  }
                }
              }
            },
            "id": 3,
            "is_default": false,
            "lineage": "\/lab\/",
            "min": {
              "priority_threshold": {
                "set": true,
                "infinite": false,
                "number": 15
              }
            },
            "parent_account": "root",
            "partition": "",
            "priority": {
              "set": true,
              "infinite": false,
              "number": 16
            },
            "qos": [
              "low"
            ],
            "shares_raw": 5,
            "user": ""
          }
        ],
        "meta": {
          "plugin": {
            "type": "",
            "name": "",
            "data_parser": "data_parser\/v0.0.45",
            "accounting_storage": "accounting_storage\/slurmdbd"
          },
          "client": {
            "source": "",
            "user": "root",
            "group": "root"
          },
          "command": [
            "sacctmgr",
            "--json",
            "show",
            "assoc",
            "account=lab",
            "user="
          ],
          "slurm": {
            "version": {
              "major": "26",
              "micro": "3",
              "minor": "05"
            },
            "release": "26.05.3",
            "cluster": "cluster"
          }
        },
        "errors": [
        ],
        "warnings": [
        ]
      }
  - run: sacctmgr --json show account arts sub withcoord
    stdout: |
      {
        "accounts": [
          {
            "associations": [
            ],
            "coordinators": [
              {
                "name": "user3",
                "direct": false
              }
            ],
            "description": "arts",
            "name": "arts",
            "organization": "arts",
            "flags": [
              "UsersAreCoords"
            ]
          },
          {
            "associations": [
            ],
            "coordinators": [
              {
                "name": "user1",
                "direct": true
              }
            ],
            "description": "sub",
            "name": "sub",
            "organization": "lab",
            "flags": [
            ]
          }
        ],
        "meta": {
          "plugin": {
            "type": "",
            "name": "",
            "data_parser": "data_parser\/v0.0.45",
            "accounting_storage": "accounting_storage\/slurmdbd"
          },
          "client": {
            "source": "",
            "user": "root",
            "group": "root"
          },
          "command": [
            "sacctmgr",
            "--json",
            "show",
            "account",
            "arts",
            "sub",
            "withcoord"
          ],
          "slurm": {
            "version": {
              "major": "26",
              "micro": "3",
              "minor": "05"
            },
            "release": "26.05.3",
            "cluster": "cluster"
          }
        },
        "errors": [
        ],
        "warnings": [
        ]
      }
  - run: sacctmgr --json show user user1 withcoord
    stdout: |
      {
        "users": [
          {
            "administrator_level": [
              "Operator"
            ],
            "associations": [
            ],
            "coordinators": [
              {
                "name": "sub",
                "direct": true
              }
            ],
            "default": {
              "qos": 2,
              "account": "lab",
              "wckey": ""
            },
            "flags": [
              "NONE"
            ],
            "name": "user1",
            "old_name": "",
            "wckeys": [
            ]
          }
        ],
        "meta": {
          "plugin": {
            "type": "",
            "name": "",
            "data_parser": "data_parser\/v0.0.45",
            "accounting_storage": "accounting_storage\/slurmdbd"
          },
          "client": {
            "source": "",
            "user": "root",
            "group": "root"
          },
          "command": [
            "sacctmgr",
            "--json",
            "show",
            "user",
            "user1",
            "withcoord"
          ],
          "slurm": {
            "version": {
              "major": "26",
              "micro": "3",
              "minor": "05"
            },
            "release": "26.05.3",
            "cluster": "cluster"
          }
        },
        "errors": [
        ],
        "warnings": [
        ]
      }
