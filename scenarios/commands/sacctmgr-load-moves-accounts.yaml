name: sacctmgr load moves an account that the file has under another parent
description: A move under an account that the same load adds is reported, but does not happen.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
  moved.cfg: |
    Cluster - cluster
    Parent - root
    Account - a
    Account - b
    Parent - b
    Account - c
  under-new.cfg: |
    Cluster - cluster
    Parent - root
    Account - d
    Parent - d
    Account - c
  deeper.cfg: |
    Cluster - cluster
    Parent - c
    Account - d
  default-qos.cfg: |
    Cluster - cluster
    Parent - root
    Account - e:DefaultQOS=high
  coordinator.cfg: |
    Cluster - cluster
    Parent - a
    User - user2:Coordinator=nowhere
steps:
  - run: sacctmgr -i add account a,b
    stdout: |2
       Adding Account(s)
        a
        b
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = a
        C = cluster    A = b
  - run: sacctmgr -i add account c parent=a
    stdout: |2
       Adding Account(s)
        c
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = c
       Settings
        Parent        = a
  - run: sacctmgr -i add user user1 account=c
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = c                    U = user1
  - run: sacctmgr -i add qos high
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = high
  - run: sacctmgr -i load file=moved.cfg
    stdout: |
      For cluster cluster
       Changed Parent                for Account c                 a -> b
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
  - run: sacctmgr -nP show assoc format=account,user,parentname
    stdout: |
      root||
      root|root|
      a||root
      b||root
      c||b
      c|user1|
  - run: sacctmgr -i load file=under-new.cfg
    stdout: |
      For cluster cluster
       Changed Parent                for Account c                 b -> d
      Accounts
            Name                Descr                  Org                  QOS
      ---------- -------------------- -------------------- --------------------
               d                    d                    d
      ---------------------------------------------------

      Account Associations
         Account ParentName     Share   GrpTRESMins GrpTRESRunMin       GrpTRES GrpJobs GrpJobsAccrue  GrpMem GrpNodes GrpSubmit     GrpWall   MaxTRESMins       MaxTRES MaxTRESPerNode MaxJobs MaxSubmit MaxNodes     MaxWall                  QOS   Def QOS
      ---------- ---------- --------- ------------- ------------- ------------- ------- ------------- ------- -------- --------- ----------- ------------- ------------- -------------- ------- --------- -------- ----------- -------------------- ---------
               d       root
      --------------------------------------------------------------
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
  - run: sacctmgr -nP show assoc format=account,user,parentname
    stdout: |
      root||
      root|root|
      a||root
      b||root
      c||b
      c|user1|
      d||root
  - run: sacctmgr -i load file=default-qos.cfg
    stdout: |
      For cluster cluster
      Accounts
            Name                Descr                  Org                  QOS
      ---------- -------------------- -------------------- --------------------
               e                    e                    e
      ---------------------------------------------------

      Account Associations
         Account ParentName     Share   GrpTRESMins GrpTRESRunMin       GrpTRES GrpJobs GrpJobsAccrue  GrpMem GrpNodes GrpSubmit     GrpWall   MaxTRESMins       MaxTRES MaxTRESPerNode MaxJobs MaxSubmit MaxNodes     MaxWall                  QOS   Def QOS
      ---------- ---------- --------- ------------- ------------- ------------- ------- ------------- ------- -------- --------- ----------- ------------- ------------- -------------- ------- --------- -------- ----------- -------------------- ---------
               e       root                                                                                                                                                                                                                              high
      --------------------------------------------------------------
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
  - run: sacctmgr -nP show assoc account=e format=account,qos,defaultqos
    stdout: e|normal|high
  - run: sacctmgr -i load file=coordinator.cfg
    stdout: |
      For cluster cluster
      Users
            Name   Def Acct  Def WCKey                  QOS     Admin       Coord Accounts
      ---------- ---------- ---------- -------------------- --------- --------------------
           user2          a                                   Not Set              nowhere
      ---------------------------------------------------

      User Associations
            User    Account     Share   GrpTRESMins GrpTRESRunMin       GrpTRES GrpJobs GrpJobsAccrue  GrpMem GrpNodes GrpSubmit     GrpWall   MaxTRESMins       MaxTRES MaxTRESPerNode MaxJobs MaxSubmit MaxNodes     MaxWall                  QOS   Def QOS
      ---------- ---------- --------- ------------- ------------- ------------- ------- ------------- ------- -------- --------- ----------- ------------- ------------- -------------- ------- --------- -------- ----------- -------------------- ---------
           user2          a
      --------------------------------------------------------------
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
  - run: sacctmgr -nP show user user2 withcoord format=user,coordinators
    stdout: user2|nowhere
  - run: sacctmgr -i load file=deeper.cfg
    stdout: |
      For cluster cluster
       Changed Parent                for Account d              root -> c
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
  - run: sacctmgr -nP show assoc format=account,user,parentname
    stdout: |
      root||
      root|root|
      a||root
      a|user2|
      b||root
      c||b
      c|user1|
      d||c
      e||root
