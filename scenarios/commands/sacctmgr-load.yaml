name: sacctmgr load adds what a dump has, and changes what differs
description: Slurm 26.05 cannot use a QOS that the same load has added, so such a file needs two loads.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
  site.cfg: |
    # A site
    QOS - 'normal':Description='Normal QOS default':Priority=10
    QOS - 'low':Description='low':MaxWallDurationPerJob=60:PreemptExemptTime=120:GraceTime=30
    QOS - 'high':Description='urgent: ask first':MaxJobsPU=2:Priority=100
    Cluster - 'cluster':Fairshare=1:QOS='normal'
    Parent - 'root'
    User - 'root':DefaultAccount='root':AdminLevel='Administrator':Fairshare=1
    Account - 'lab':Description='the lab':Organization='uni':Fairshare=30:GrpTRES=cpu=20:QOS='+high'
    Parent - 'lab'
    Account - sub:Fairshare=2147483647
    User - 'user1':DefaultAccount='sub':AdminLevel='Operator':Coordinator='lab':Fairshare=2
    Parent - 'sub'
    User - 'user1':DefaultAccount='sub':Fairshare=1
    User - 'user2':Partition='debug':DefaultAccount='sub':MaxJobs=3
  preempt.cfg: |
    QOS - top:Preempt=low
    Cluster - cluster
    Parent - root
    Account - y:QOS=top
  later.cfg: |
    Cluster - 'cluster':Fairshare=1:QOS='normal'
    Parent - 'root'
    Account - 'lab':Description='new lab':Fairshare=40
    Parent - 'lab'
    User - 'user1':DefaultAccount='lab':MaxJobs=4
    User - 'user3':DefaultAccount='lab'
  orphan.cfg: |
    Cluster - cluster
    Parent - nowhere
    Account - x
  badkey.cfg: |
    Cluster - cluster
    Parent - root
    Account - x:Colour=red
  badline.cfg: |
    Cluster - cluster
    Group - x
  badqos.cfg: |
    Cluster - cluster
    Parent - root
    Account - x:QOS=gold
  nocluster.cfg: |
    Parent - root
    Account - x
  small.cfg: |
    Cluster - cluster
    Parent - root
    Account - x
steps:
  - run: sacctmgr -i load file=site.cfg
    stdout: |
      QOS
                      Name   Priority  GraceTime    Preempt   PreemptExemptTime PreemptMode                                    Flags UsageThres UsageFactor       GrpTRES   GrpTRESMins GrpTRESRunMin GrpJobs GrpSubmit     GrpWall       MaxTRES MaxTRESPerNode   MaxTRESMins     MaxWall     MaxTRESPU MaxJobsPU MaxSubmitPU     MaxTRESPA       MaxTRESRunMinsPA       MaxTRESRunMinsPU MaxJobsPA MaxSubmitPA       MinTRES
      -------------------- ---------- ---------- ---------- ------------------- ----------- ---------------------------------------- ---------- ----------- ------------- ------------- ------------- ------- --------- ----------- ------------- -------------- ------------- ----------- ------------- --------- ----------- ------------- ---------------------- ---------------------- --------- ----------- -------------
                       low              00:00:30                       02:00:00     cluster                                                                                                                                                                                       01:00:00
      --------------------------------------------------------------

                      high        100                                               cluster                                                                                                                                                                                                                      2
      --------------------------------------------------------------

       Changed Priority              for QOS     normal            0 -> 10
      For cluster cluster
    stderr: |
      sacctmgr: error: You gave a bad qos 'high'. Valid QOS's are normal
       Unknown option: QOS='+high'
       Problem with line(8)
       Problem with requests: Unspecified error
    exit: 1
  - run: sacctmgr -nP show assoc format=account,user,partition,share,grptres,maxjobs,qos
    stdout: |
      root|||1|||normal
      root|root||1|||normal
  - run: sacctmgr -nP show qos format=name,priority,preempt,maxwall,maxjobspu,preemptexempttime,description
    stdout: |
      normal|10|||||normal qos default
      low|0||01:00:00||02:00:00|low
      high|100|||2||urgent: ask first
  - run: sacctmgr -nP show user withcoord
    stdout: root|root|Administrator|
  - run: sacctmgr -i load site.cfg
    stdout: |
      For cluster cluster
      Accounts
            Name                Descr                  Org                  QOS
      ---------- -------------------- -------------------- --------------------
             lab              the lab                  uni
             sub                  sub                  lab
      ---------------------------------------------------

      Account Associations
         Account ParentName     Share   GrpTRESMins GrpTRESRunMin       GrpTRES GrpJobs GrpJobsAccrue  GrpMem GrpNodes GrpSubmit     GrpWall   MaxTRESMins       MaxTRES MaxTRESPerNode MaxJobs MaxSubmit MaxNodes     MaxWall                  QOS   Def QOS
      ---------- ---------- --------- ------------- ------------- ------------- ------- ------------- ------- -------- --------- ----------- ------------- ------------- -------------- ------- --------- -------- ----------- -------------------- ---------
             lab       root        30                                    cpu=20                                                                                                                                                               +high
             sub        lab    parent
      --------------------------------------------------------------

      Users
            Name   Def Acct  Def WCKey                  QOS     Admin       Coord Accounts
      ---------- ---------- ---------- -------------------- --------- --------------------
           user1        sub                                  Operator                  lab
           user2        sub                                   Not Set
      ---------------------------------------------------

      User Associations
            User    Account     Share   GrpTRESMins GrpTRESRunMin       GrpTRES GrpJobs GrpJobsAccrue  GrpMem GrpNodes GrpSubmit     GrpWall   MaxTRESMins       MaxTRES MaxTRESPerNode MaxJobs MaxSubmit MaxNodes     MaxWall                  QOS   Def QOS
      ---------- ---------- --------- ------------- ------------- ------------- ------- ------------- ------- -------- --------- ----------- ------------- ------------- -------------- ------- --------- -------- ----------- -------------------- ---------
           user1        lab         2
           user1        sub         1
           user2        sub                                                                                                                                                                   3
      --------------------------------------------------------------
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
  - run: sacctmgr -i load later.cfg
    stdout: |
      For cluster cluster
       Changed description           for Account lab         the lab -> new lab
       Changed fairshare             for Account lab              30 -> 40
       Changed Default Account       for User    user1           sub -> lab
       Changed MaxJobs               for User    user1            -1 -> 4
      Users
            Name   Def Acct  Def WCKey                  QOS     Admin       Coord Accounts
      ---------- ---------- ---------- -------------------- --------- --------------------
           user3        lab                                   Not Set
      ---------------------------------------------------

      User Associations
            User    Account     Share   GrpTRESMins GrpTRESRunMin       GrpTRES GrpJobs GrpJobsAccrue  GrpMem GrpNodes GrpSubmit     GrpWall   MaxTRESMins       MaxTRES MaxTRESPerNode MaxJobs MaxSubmit MaxNodes     MaxWall                  QOS   Def QOS
      ---------- ---------- --------- ------------- ------------- ------------- ------- ------------- ------- -------- --------- ----------- ------------- ------------- -------------- ------- --------- -------- ----------- -------------------- ---------
           user3        lab
      --------------------------------------------------------------
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
  - run: sacctmgr -nP show assoc format=account,user,partition,share,grptres,maxjobs,qos
    stdout: |
      root|||1|||normal
      root|root||1|||normal
      lab|||40|cpu=20||high,normal
      lab|user1||2||4|high,normal
      lab|user3||1|||high,normal
      sub|||parent|||high,normal
      sub|user1||1|||high,normal
      sub|user2|debug|1||3|high,normal
  - run: sacctmgr -nP show account
    stdout: |
      lab|new lab|uni
      root|default root account|root
      sub|sub|lab
  - run: sacctmgr -nP show user
    stdout: |
      root|root|Administrator
      user1|lab|Operator
      user2|sub|None
      user3|lab|None
  - run: sacctmgr -i load missing.cfg
    stderr: ' Unable to read "missing.cfg": No such file or directory'
    exit: 1
  - run: sacctmgr -i load
    stderr: " No filename given, specify one with file=''"
    exit: 1
  - run: sacctmgr -i load orphan.cfg
    stdout: |
      For cluster cluster
       Nothing new added.
    stderr: ' line(2) You need to add this parent (nowhere) as a child before you can add children to it.'
    exit: 1
  - run: sacctmgr -i load badkey.cfg
    stdout: For cluster cluster
    stderr: |2
       Unknown option: Colour=red
       Problem with line(3)
       Problem with requests: Unspecified error
    exit: 1
  - run: sacctmgr -i load badline.cfg
    stdout: |
      For cluster cluster
       No parent given creating off root, If incorrect specify 'Parent - name' before any children in your file
    stderr: |2
       Misformatted line(2): Group - x

       Problem with requests: Unspecified error
    exit: 1
  - run: sacctmgr -i load badqos.cfg
    stdout: For cluster cluster
    stderr: |
      sacctmgr: error: You gave a bad qos 'gold'. Valid QOS's are normal,low,high
       Unknown option: QOS=gold
       Problem with line(3)
       Problem with requests: Unspecified error
    exit: 1
  - run: sacctmgr -i load nocluster.cfg
    stdout: ' Nothing new added.'
    stderr: " You need to specify a cluster name first with 'Cluster - $NAME' in your file"
    exit: 1
  - run: sacctmgr -i load later.cfg
    user: user2
    stderr: ' Your user does not have sufficient privileges to load files.'
    exit: 1
  - run: sacctmgr -i load small.cfg
    stdout: |
      For cluster cluster
      Accounts
            Name                Descr                  Org                  QOS
      ---------- -------------------- -------------------- --------------------
               x                    x                    x
      ---------------------------------------------------

      Account Associations
         Account ParentName     Share   GrpTRESMins GrpTRESRunMin       GrpTRES GrpJobs GrpJobsAccrue  GrpMem GrpNodes GrpSubmit     GrpWall   MaxTRESMins       MaxTRES MaxTRESPerNode MaxJobs MaxSubmit MaxNodes     MaxWall                  QOS   Def QOS
      ---------- ---------- --------- ------------- ------------- ------------- ------- ------------- ------- -------- --------- ----------- ------------- ------------- -------------- ------- --------- -------- ----------- -------------------- ---------
               x       root
      --------------------------------------------------------------
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
  - run: sacctmgr -i load preempt.cfg
    stdout: |
      QOS
                      Name   Priority  GraceTime    Preempt   PreemptExemptTime PreemptMode                                    Flags UsageThres UsageFactor       GrpTRES   GrpTRESMins GrpTRESRunMin GrpJobs GrpSubmit     GrpWall       MaxTRES MaxTRESPerNode   MaxTRESMins     MaxWall     MaxTRESPU MaxJobsPU MaxSubmitPU     MaxTRESPA       MaxTRESRunMinsPA       MaxTRESRunMinsPU MaxJobsPA MaxSubmitPA       MinTRES
      -------------------- ---------- ---------- ---------- ------------------- ----------- ---------------------------------------- ---------- ----------- ------------- ------------- ------------- ------- --------- ----------- ------------- -------------- ------------- ----------- ------------- --------- ----------- ------------- ---------------------- ---------------------- --------- ----------- -------------
                       top                                                          cluster
      --------------------------------------------------------------

      For cluster cluster
    stderr: |
      sacctmgr: error: You gave a bad qos 'top'. Valid QOS's are normal,low,high
       Unknown option: QOS=top
       Problem with line(4)
       Problem with requests: Unspecified error
    exit: 1
  - run: sacctmgr -i load preempt.cfg
    stdout: |
      For cluster cluster
      Accounts
            Name                Descr                  Org                  QOS
      ---------- -------------------- -------------------- --------------------
               y                    y                    y
      ---------------------------------------------------

      Account Associations
         Account ParentName     Share   GrpTRESMins GrpTRESRunMin       GrpTRES GrpJobs GrpJobsAccrue  GrpMem GrpNodes GrpSubmit     GrpWall   MaxTRESMins       MaxTRES MaxTRESPerNode MaxJobs MaxSubmit MaxNodes     MaxWall                  QOS   Def QOS
      ---------- ---------- --------- ------------- ------------- ------------- ------- ------------- ------- -------- --------- ----------- ------------- ------------- -------------- ------- --------- -------- ----------- -------------------- ---------
               y       root                                                                                                                                                                                                                     top
      --------------------------------------------------------------
    stderr: 'sacctmgr: Done adding cluster in usec=[..]'
