name: sacctmgr checks operators and values, and lists who inherits a setting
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
  - run: sacctmgr -i add account x Flags=bad
    stderr: ' Unknown Flag(s)=bad'
    exit: 1
  - run: sacctmgr -i add account y Flags=NoUsersAreCoords
    stdout: |2
       Adding Account(s)
        y
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = y
       Settings
  - run: sacctmgr -i modify account lab set flags=NoUsersAreCoords
    stdout: |2
       Modified accounts...
        lab
  - run: sacctmgr -i modify account lab set GrpTRES+=cpu=1
    stderr: " Invalid operator '+=' in GrpTRES+=cpu=1"
    exit: 1
  - run: sacctmgr -i modify qos normal set priority+=1
    stderr: " Invalid operator '+=' in priority+=1"
    exit: 1
  - run: "sacctmgr -i modify account lab set qos='\"\"'"
    stderr: |
      sacctmgr: error: You gave me an empty qos list
       Unknown option: qos=""
       Use keyword 'where' to modify condition
    exit: 1
  - run: sacctmgr -i modify account lab set qos=normal,+normal
    stderr: |
      sacctmgr: error: You can't set qos equal to something and then add or subtract from it in the same line
       Unknown option: qos=normal,+normal
       Use keyword 'where' to modify condition
    exit: 1
  - run: sacctmgr -i modify account lab set GrpTRES=cpu-=5,mem+=1G
    stdout: |2
       Modified account associations...
        C = cluster    A = lab of root
  - run: sacctmgr -i modify account lab set MaxJobs=99999999999
    stdout: |2
       Modified account associations...
        C = cluster    A = lab of root
        C = cluster    A = lab                  U = user1
        C = cluster    A = sub
        C = cluster    A = sub                  U = user1
        C = cluster    A = sub                  U = user2
  - run: sacctmgr -i modify cluster cluster set MaxJobs=1
    stdout: |2
       Setting
        Default Limits:
        MaxJobs       = 1
       Modified cluster defaults for associations...
        C = cluster    A = root
        C = cluster    A = root                 U = root
        C = cluster    A = y
  - run: sacctmgr -P show assoc format=account,user,maxjobs,grptres
    stdout: |
      Account|User|MaxJobs|GrpTRES
      root||1|
      root|root|1|
      lab||1215752191|cpu=0,mem=1G
      lab|user1|1215752191|
      sub||1215752191|
      sub|user1|1215752191|
      sub|user2|1215752191|
      y||1|
  - run: sacctmgr -i modify cluster cluster set rpc=1
    stderr: |2
       Unknown option: rpc=1
       Use keyword 'where' to modify condition
    exit: 1
  - run: sacctmgr -r -i add account z
    stderr: Can't run this command in readonly mode.
    exit: 1
