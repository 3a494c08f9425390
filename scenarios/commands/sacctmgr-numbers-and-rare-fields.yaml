name: sacctmgr shows the numbers of records, and fields that are seldom set
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
steps:
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add account sub parent=lab
    exit: 0
  - run: sacctmgr -i add user user1 account=lab,sub
    exit: 0
  - run: sacctmgr -i add user user2 account=sub
    exit: 0
  - run: sacctmgr -i add user user2 account=lab partition=debug
    exit: 0
  - run: sacctmgr -i add qos high
    exit: 0
  - run: sacctmgr show assoc format=account,user,flags,id,parentid,lineage,qosraw,GrpJobsAccrue,MaxJobsAccrue,MinPrioThresh,comment
    stdout: |2
         Account       User                Flags     ID ParentID Lineage                 QOS_RAW GrpJobsAccrue MaxJobsAccrue MinPrioThres              Comment
      ---------- ---------- -------------------- ------ -------- -------------------- ---------- ------------- ------------- ------------ --------------------
            root                            None      1        0 /                             1
            root       root                           2        1 /0-root/                      1
             lab                            None      3        1 /lab/                         1
             lab      user1                 None      5        3 /lab/0-user1/                 1
             lab      user2                 None      8        3 /lab/0-user2/debug/           1
             sub                            None      4        3 /lab/sub/                     1
             sub      user1                 None      6        4 /lab/sub/0-user1/             1
             sub      user2                 None      7        4 /lab/sub/0-user2/             1
  - run: sacctmgr show account format=account,flags,coord
    stdout: |2
         Account                Flags       Coord Accounts
      ---------- -------------------- --------------------
             lab                 None
            root                 None
             sub                 None
  - run: sacctmgr show user format=user,flags,coord,defaultwckey
    stdout: |2
            User                Flags       Coord Accounts  Def WCKey
      ---------- -------------------- -------------------- ----------
            root
           user1
           user2
  - run: sacctmgr show qos format=id,LimitFactor,MaxJobsAccruePU,MaxJobsAccruePA,UsageThreshold
    stdout: |2
          ID LimitFactor MaxJobsAccruePU MaxJobsAccruePA UsageThres
      ------ ----------- --------------- --------------- ----------
           1
           2
  - run: sacctmgr show cluster format=Classification,Features,Federation,FedState,FedStateRaw,ID,NodeCount,NodeNames,TRES
    stdout: |2
          Class             Features Federation     FedState FedStateRaw     ID NodeCount NodeName                        TRES
      --------- -------------------- ---------- ------------ ----------- ------ --------- --------------- --------------------
                                                          NA           0      0         1                 billing=4,cpu=4,ene+
  - run: sacctmgr -P show cluster format=TRES
    stdout: |
      TRES
      billing=4,cpu=4,energy=0,fs/disk=0,mem=8000M,node=1,pages=0,vmem=0
  - run: sshare -a -P -o id,account,user,normusage
    stdout: |
      ID|Account|User|NormUsage
      1|root||
      2| root|root|0.000000
      3| lab||
      5|  lab|user1|
      8|  lab|user2|
      4|  sub||
      6|   sub|user1|
      7|   sub|user2|
  - run: sshare -e
    stdout: |
      Account           Cluster           EffectvUsage      FairShare
      GrpTRESMins       GrpTRESRaw        ID                LevelFS
      NormShares        NormUsage         Partition         RawShares
      RawUsage          TRESRunMins       User
  - run: sshare -M cluster -nP -o account
    stdout: |
      CLUSTER: cluster
      root
       root
       lab
        sub
  - run: sacctmgr version
    stdout: slurm 26.05.3
  - run: sacctmgr ping
    stdout: slurmdbd(primary) at localhost is UP
