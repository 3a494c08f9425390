name: With wckeys enforced, a job needs one that its user has
description: The comment at the head of the dump is not compared, since ours has its own wording.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=wckeys
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
steps:
  - run: sacctmgr -i add account lab
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
  - run: sacctmgr -i add user user1 Account=lab WCKeys=alpha,beta
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
       Wckey(s)
        C = cluster    W = alpha      U = user1
        C = cluster    W = beta       U = user1
  - run: sacctmgr -i add user user2 Account=lab
    stdout: |2
       Adding User(s)
        user2
       Settings
       Associations =
        C = cluster    A = lab                  U = user2
  - run: sacctmgr -i add user user3 Account=lab DefaultWCKey=gamma
    stdout: |2
       Adding User(s)
        user3
       Settings
        Default WCKey   = gamma
       Associations =
        C = cluster    A = lab                  U = user3
       Wckey(s)
        C = cluster    W = gamma      U = user3
  - run: sacctmgr -i add user user1 WCKey=delta
    stdout: |2
       Wckey(s)
        C = cluster    W = delta      U = user1
  - run: sacctmgr -nP show user format=user,defaultwckey
    stdout: |
      root|
      user1|alpha
      user2|
      user3|gamma
  - run: sacctmgr show wckey
    stdout: |2
           WCKey    Cluster       User
      ---------- ---------- ----------
           alpha    cluster      user1
            beta    cluster      user1
           delta    cluster      user1
           gamma    cluster      user3
  - run: sacctmgr show user
    stdout: |2
            User   Def Acct  Def WCKey     Admin
      ---------- ---------- ---------- ---------
            root       root            Administ+
           user1        lab      alpha      None
           user2        lab                 None
           user3        lab      gamma      None
  - run: sbatch -H --wrap true
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -H --wckey=beta --wrap true
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -H --wckey=gamma --wrap true
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid wckey specification'
    exit: 1
  - run: sbatch -H --wrap true
    user: user2
    stderr: 'sbatch: error: Batch job submission failed: Invalid wckey specification'
    exit: 1
  - run: sacctmgr -i modify user user1 set DefaultWCKey=beta
    stdout: |2
       Modified users...
        user1
  - run: sacctmgr -i modify user user1 set DefaultWCKey=none
    stdout: |2
       Modified users...
       Can't modify because these users aren't associated with new default wckey 'none'...
        U = user1 C = cluster
    exit: 1
  - run: sbatch -H --wrap true
    user: user1
    stdout: Submitted batch job 3
  - run: squeue -h -S i -o '%i %w'
    stdout: |
      1 *alpha
      2 beta
      3 *beta
  - advance: 8s
  - run: sacct -nXP -o jobid,wckey
    stdout: ''
  - run: sacctmgr -i delete user user1 WCKey=delta
    stdout: |2
       Deleting user WCKeys...
        C = cluster    W = delta                U = user1
  - run: sacctmgr -nP show wckey
    stdout: |
      alpha|cluster|user1
      beta|cluster|user1
      gamma|cluster|user3
  - run: sacctmgr dump cluster file=site.cfg
    stderr: |
      sacctmgr: QOS - 'normal':Description='Normal QOS default'
      Cluster - 'cluster':Fairshare=1:QOS='normal'
      sacctmgr: Parent - 'root'
      sacctmgr: User - 'root':DefaultAccount='root':AdminLevel='Administrator':Fairshare=1
      sacctmgr: Account - 'lab':Description='lab':Organization='lab':Fairshare=1
      sacctmgr: Parent - 'lab'
      sacctmgr: User - 'user1':DefaultAccount='lab':DefaultWCKey='beta':WCKeys='alpha,beta':Fairshare=1
      sacctmgr: User - 'user2':DefaultAccount='lab':Fairshare=1
      sacctmgr: User - 'user3':DefaultAccount='lab':DefaultWCKey='gamma':WCKeys='gamma':Fairshare=1
  - run: cat site.cfg
    stdout: |
      ...
      QOS - 'normal':Description='Normal QOS default'
      Cluster - 'cluster':Fairshare=1:QOS='normal'
      Parent - 'root'
      User - 'root':DefaultAccount='root':AdminLevel='Administrator':Fairshare=1
      Account - 'lab':Description='lab':Organization='lab':Fairshare=1
      Parent - 'lab'
      User - 'user1':DefaultAccount='lab':DefaultWCKey='beta':WCKeys='alpha,beta':Fairshare=1
      User - 'user2':DefaultAccount='lab':Fairshare=1
      User - 'user3':DefaultAccount='lab':DefaultWCKey='gamma':WCKeys='gamma':Fairshare=1
