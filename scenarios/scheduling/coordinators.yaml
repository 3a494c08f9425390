name: A coordinator manages the users, limits and jobs of an account and those below it
description: After a refusal, real sacctmgr sometimes adds a line about closing its connection.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,limits
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
steps:
  - run: sacctmgr -i add qos high
    stdout: |2
       Adding QOS(s)
        high
       Settings
        Description    = high
  - run: sacctmgr -i add account lab MaxJobs=5
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
       Settings
        MaxJobs       = 5
  - run: sacctmgr -i add account other
    stdout: |2
       Adding Account(s)
        other
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = other
  - run: sacctmgr -i add account sub Parent=lab
    stdout: |2
       Adding Account(s)
        sub
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = sub
       Settings
        Parent        = lab
  - run: sacctmgr -i add user user1,user2 Account=sub
    stdout: |2
       Adding User(s)
        user1
        user2
       Settings
       Associations =
        C = cluster    A = sub                  U = user1
        C = cluster    A = sub                  U = user2
  - run: sacctmgr -i add user user3 Account=other
    stdout: |2
       Adding User(s)
        user3
       Settings
       Associations =
        C = cluster    A = other                U = user3
  - run: sacctmgr -i add coordinator Account=lab Names=user1
    stdout: |2
       Adding Coordinator User(s)
        user1
       To Account(s) and all sub-accounts
        lab
  - run: sacctmgr -i add coordinator Account=lab Names=user1
    stdout: |2
       Adding Coordinator User(s)
        user1
       To Account(s) and all sub-accounts
        lab
  - run: sacctmgr -i add coordinator Account=lab Names=user7
    stderr: " You specified a non-existent user 'user7'."
    exit: 1
  - run: sacctmgr -i add coordinator Account=nowhere Names=user1
    stderr: " You specified a non-existent account 'nowhere'."
    exit: 1
  - run: sacctmgr -i add coordinator Account=lab
    stderr: ' You need to specify a user list here.'
    exit: 1
  - run: sacctmgr -nP show user withcoord
    stdout: |
      root|root|Administrator|
      user1|sub|None|lab,sub
      user2|sub|None|
      user3|other|None|
  - run: sacctmgr -nP show account withcoord
    stdout: |
      lab|lab|lab|user1
      other|other|other|
      root|default root account|root|
      sub|sub|lab|user1
  - run: sacctmgr -i add user user4 Account=sub
    user: user1
    stdout: |2
       Adding User(s)
        user4
       Settings
       Associations =
        C = cluster    A = sub                  U = user4
  - run: sacctmgr -i add user user4 Account=other
    user: user1
    stderr: |2
       error: Problem adding user associations: Access/permission denied (Your user doesn't have privilege to perform this action
      )
      ...
    exit: 1
  - run: sacctmgr -i add user user5 Account=sub AdminLevel=Operator
    user: user1
    stderr: |2
       error: Problem adding user associations: Access/permission denied (Only admins/operators can add an admin/operator)
      ...
    exit: 1
  - run: sacctmgr -i add account team Parent=sub
    user: user1
    stdout: |2
       Adding Account(s)
        team
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = team
       Settings
        Parent        = sub
  - run: sacctmgr -i add account top
    user: user1
    stderr: |2
       error: Your user doesn't have privilege to perform this action

    exit: 1
  - run: sacctmgr -i modify user user2 set MaxJobs=2
    user: user1
    stdout: |2
       Modified user associations...
        C = cluster    A = sub                  U = user2
  - run: sacctmgr -i modify user user2 set MaxJobs=9
    user: user1
    stdout: ' Modified user associations...'
    stderr: |
      sacctmgr: error: Coordinators can not increase job limits beyond the parent ones
       Error with request: Coordinators can not increase job limits beyond the parent ones
      ...
    exit: 1
  - run: sacctmgr -i modify user user2 set QOS+=high
    user: user1
    stdout: ' Modified user associations...'
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i add user user6 Account=sub MaxJobs=9
    user: user1
    stdout: |2
       Adding User(s)
        user6
       Settings
       Associations =
        C = cluster    A = sub                  U = user6
       Non Default Settings
        MaxJobs       = 9
  - run: sacctmgr -i modify user user3 set MaxJobs=2
    user: user1
    stdout: ' Modified user associations...'
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i modify account sub set MaxJobs=3
    user: user1
    stdout: |2
       Modified account associations...
        C = cluster    A = sub of lab
        C = cluster    A = sub                  U = user1
        C = cluster    A = sub                  U = user4
        C = cluster    A = team
  - run: sacctmgr -i modify account lab set MaxJobs=4
    user: user1
    stdout: ' Modified account associations...'
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i modify account other set MaxJobs=3
    user: user1
    stdout: ' Modified account associations...'
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i modify account sub set Description=mine
    user: user1
    stdout: ' Modified accounts...'
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i add coordinator Account=sub Names=user4
    user: user1
    stdout: |2
       Adding Coordinator User(s)
        user4
       To Account(s) and all sub-accounts
        sub
  - run: sacctmgr -i add coordinator Account=other Names=user4
    user: user1
    stdout: |2
       Adding Coordinator User(s)
        user4
       To Account(s) and all sub-accounts
        other
    stderr: |2
       Problem adding coordinator: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i delete user user4 Account=sub
    user: user1
    stdout: |2
       Deleting user associations...
        C = cluster    A = sub        U = user4
       Deleting users (No Associations)...
        user4
  - run: sacctmgr -i delete user user3 Account=other
    user: user1
    stdout: ' Nothing deleted'
    stderr: 'sacctmgr: accounting_storage/slurmdbd: acct_storage_p_remove_assocs: No error'
    exit: 1
  - run: sacctmgr -i delete account team
    user: user1
    stderr: |
      sacctmgr: error: Your user doesn't have privilege to perform this action
       Error with request: Access/permission denied
      ...
    exit: 1
  - run: sacctmgr -i delete user user7 Account=other
    stdout: ' Nothing deleted'
    exit: 1
  - run: sbatch -b now+20 --wrap 'sleep 600'
    user: user2
    stdout: Submitted batch job 1
  - run: sbatch -H --wrap 'sleep 600'
    user: user3
    stdout: Submitted batch job 2
  - run: scontrol hold 1
    user: user1
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 PENDING JobHeldUser
      2 PENDING JobHeldUser
  - run: scontrol release 1
    user: user1
  - run: scontrol hold 1
  - run: scontrol release 1
    user: user1
    stderr: |
      Access/permission denied for job 1
      slurm_suspend error:Access/permission denied
    exit: 1
  - run: scontrol release 1
  - run: scontrol release 2
    user: user1
    stderr: |
      Invalid user id for job 2
      slurm_suspend error:Invalid user id
    exit: 1
  - run: scontrol update JobId=1 StartTime=now
  - advance: 8s
  - run: scontrol update JobId=1 TimeLimit=10
    user: user1
  - run: scontrol update JobId=1 TimeLimit=20
    user: user1
    stderr: Access/permission denied for job 1
    exit: 1
  - run: scontrol requeuehold 1
    user: user1
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 PENDING job requeued in held state
      2 PENDING JobHeldUser
  - run: scontrol update JobId=1 Nice=-5
    user: user1
    stderr: Access/permission denied for job 1
    exit: 1
  - run: scancel 2
    user: user1
    stderr: 'scancel: error: Kill job error on job id 2: Access/permission denied'
    exit: 210
  - run: scancel 1
    user: user1
  - run: squeue -h -S i -o '%i %T %r'
    stdout: 2 PENDING JobHeldUser
  - run: sacctmgr -i delete coordinator Account=lab Names=user1
    stdout: |2
       Removing Coordinators with user name
        user1
       From Account(s)
        lab
       Removed Coordinators (sub accounts not listed)...
        U = user1     A = lab
  - run: sacctmgr -i delete coordinator Account=lab Names=user1
    stdout: |2
       Removing Coordinators with user name
        user1
       From Account(s)
        lab
       Nothing removed
    exit: 1
  - run: sacctmgr -nP show user withcoord
    stdout: |
      root|root|Administrator|
      user1|sub|None|
      user2|sub|None|
      user3|other|None|
      user6|sub|None|
