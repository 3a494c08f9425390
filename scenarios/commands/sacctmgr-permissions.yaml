name: An operator may change accounts and users, and only an administrator QOS and AdminLevel
description: After a refusal, real sacctmgr sometimes adds a line about closing its connection.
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
  - run: sacctmgr -i modify user user2 set AdminLevel=operator
    stdout: |2
       Modified users...
        user2
  - run: sacctmgr -i modify user user1 set AdminLevel=operator
    user: user2
    stdout: ' Modified users...'
    stderr: |
      sacctmgr: error: You must be a super user to modify a users admin level
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i add user user3 account=lab AdminLevel=admin
    user: user2
    stdout: |2
       Adding User(s)
        user3
       Settings
        Admin Level     = Administrator
       Associations =
        C = cluster    A = lab                  U = user3
  - run: sacctmgr -i add qos q
    user: user2
    stdout: |2
       Adding QOS(s)
        q
       Settings
        Description    = q
    stderr: |2
       Problem adding QOS: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i modify qos normal set priority=1
    user: user2
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i modify cluster cluster set GrpJobs=1
    user: user2
    stdout: |2
       Setting
        Default Limits:
        GrpJobs       = 1
       Modified cluster defaults for associations...
        C = cluster    A = root
  - run: sacctmgr -i add qos q
    user: user3
    stdout: |2
       Adding QOS(s)
        q
       Settings
        Description    = q
  - run: sacctmgr -i modify user user1 set DefaultAccount=sub
    user: user1
    stdout: |2
       Modified users...
        user1
  - run: sacctmgr -i modify user user2 set DefaultAccount=sub
    user: user1
    stdout: ' Modified users...'
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i modify user user1 set MaxJobs=1
    user: user1
    stdout: |2
       Modified user associations...
        Nothing modified
    exit: 1
  - run: sacctmgr -i modify account lab set MaxJobs=1
    user: user1
    stdout: ' Modified account associations...'
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i add user user4 account=lab
    user: user1
    stderr: |2
       error: Problem adding user associations: Access/permission denied (Only admins/operators/coordinators can add accounts)
      ...
    exit: 1
  - run: sacctmgr -i add account z
    user: user1
    stderr: |2
       error: Only admins/operators/coordinators can add accounts
      ...
    exit: 1
  - run: sacctmgr -i delete user user2
    user: user1
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -P show user
    stdout: |
      User|Def Acct|Admin
      root|root|Administrator
      user1|sub|None
      user2|sub|Operator
      user3|lab|Administrator
