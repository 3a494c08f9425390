name: sacctmgr's conditions and lone words choose rows and columns
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
    AccountingStorageTRES=license/cad
    Licenses=cad:2
steps:
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add account sub parent=lab
    exit: 0
  - run: sacctmgr -i add user user1 account=lab,sub
    exit: 0
  - run: sacctmgr -i add user user2 account=sub
    exit: 0
  - run: sacctmgr -P show assoc account=lab withsubaccounts format=account,user
    stdout: |
      Account|User
      lab|
      lab|user1
      sub|
      sub|user1
      sub|user2
  - run: sacctmgr -P show assoc onlydefaults format=account,user
    stdout: |
      Account|User
      root|root
      lab|user1
      sub|user2
  - run: sacctmgr -P show assoc user= format=account,user
    stdout: |
      Account|User
      root|
      lab|
      sub|
  - run: sacctmgr -P show assoc account= format=account,user
    stdout: Account|User
  - run: sacctmgr -P show assoc 3 format=account,user
    stdout: |
      Account|User
      lab|
  - run: sacctmgr -P show assoc id=3,4 format=account,user
    stdout: |
      Account|User
      lab|
      sub|
  - run: sacctmgr -P show assoc lab
    stderr: 'sacctmgr: error: Invalid value for AssocId (lab)'
    exit: 1
  - run: sacctmgr -n list associations format=Account,User tree withd
    stdout: |
      root
       root                      root
       lab
        lab                     user1
        sub
         sub                    user1
         sub                    user2
  - run: sacctmgr -P show assoc wolimits
    stdout: |
      Cluster|Account|User|Partition
      cluster|root||
      cluster|root|root|
      cluster|lab||
      cluster|lab|user1|
      cluster|sub||
      cluster|sub|user1|
      cluster|sub|user2|
  - run: sacctmgr -P show assoc wopinfo format=account,user,parentname,parentid,qos
    stdout: |
      Account|User|ParentName|ParentID|QOS
      root|||0|normal
      root|root||1|
      lab|||1|
      lab|user1||3|
      sub|||3|
      sub|user1||4|
      sub|user2||4|
  - run: sacctmgr -P show assoc maxjobs=3
    stderr: ' Unknown condition: maxjobs=3'
    exit: 1
  - run: sacctmgr -P show account withcoord
    stdout: |
      Account|Descr|Org|Coord Accounts
      lab|lab|lab|
      root|default root account|root|
      sub|sub|lab|
  - run: sacctmgr -P show account org=lab
    stdout: |
      Account|Descr|Org
      lab|lab|lab
      sub|sub|lab
  - run: sacctmgr -P show account description=sub
    stdout: |
      Account|Descr|Org
      sub|sub|lab
  - run: sacctmgr -P show account flags=NoUsersAreCoords
    stdout: |
      Account|Descr|Org
      lab|lab|lab
      root|default root account|root
      sub|sub|lab
  - run: sacctmgr -P show user adminlevel=admin
    stdout: |
      User|Def Acct|Admin
      root|root|Administrator
  - run: sacctmgr -i -P show user account=lab
    stdout: |
      User|Def Acct|Admin
      root||Administrator
      user1|lab|None
      user2||None
  - run: sacctmgr -P show user foo=1
    stderr: |2
       Unknown condition: foo=1
       Use keyword 'set' to modify value
    exit: 1
  - run: sacctmgr -P show qos id=1 format=name
    stdout: |
      Name
      normal
  - run: sacctmgr -P show qos description=normal format=name
    stdout: Name
  - run: sacctmgr -P show qos foo=1
    stderr: |2
       Unknown condition: foo=1
       Use keyword 'set' to modify SLURM_PRINT_VALUE
    exit: 1
  - run: sacctmgr show cluster withfed
    stdout: |2
         Cluster     ControlHost  ControlPort   RPC     Share GrpJobs       GrpTRES GrpSubmit MaxJobs       MaxTRES MaxSubmit     MaxWall                  QOS   Def QOS Federation     ID             Features     FedState
      ---------- --------------- ------------ ----- --------- ------- ------------- --------- ------- ------------- --------- ----------- -------------------- --------- ---------- ------ -------------------- ------------
         cluster       127.0.0.1         6817 11520         1                                                                                           normal                           0                                NA
  - run: sacctmgr show cluster wolimits
    stdout: |2
         Cluster     ControlHost  ControlPort   RPC
      ---------- --------------- ------------ -----
         cluster       127.0.0.1         6817 11520
  - run: sacctmgr -P show cluster rpc=1 format=cluster
    stdout: Cluster
  - run: sacctmgr -P show cluster classification=capability format=cluster
    stdout: Cluster
  - run: sacctmgr -P show cluster features=a
    stderr: |2
       Unknown condition: features=a
       Use keyword 'set' to modify value
    exit: 1
  - run: sacctmgr show tres type=license
    stdout: |2
          Type            Name     ID
      -------- --------------- ------
       license             cad   1001
  - run: sacctmgr -P show tres name=disk
    stdout: |
      Type|Name|ID
      fs|disk|6
  - run: sacctmgr -P show tres id=1,4
    stdout: |
      Type|Name|ID
      cpu||1
      node||4
  - run: sacctmgr -P show tres cpu
    stdout: |
      Type|Name|ID
      cpu||1
