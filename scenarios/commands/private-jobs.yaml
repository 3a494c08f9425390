name: PrivateData hides the jobs and the usage of others
description: Coordinators and operators see more. What slurmdbd answers is not hidden by slurm.conf.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PrivateData=jobs,usage,users,accounts
    AccountingStorageType=accounting_storage/slurmdbd
    PriorityWeightAge=10
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i -Q add account lab,other
    stdout: |2
       Adding Account(s)
        lab
        other
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
        C = cluster    A = other
  - run: sacctmgr -i -Q add user user1,user2,user3 account=lab
    stdout: |2
       Adding User(s)
        user1
        user2
        user3
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
        C = cluster    A = lab                  U = user2
        C = cluster    A = lab                  U = user3
  - run: sacctmgr -i -Q add user user4 account=other
    stdout: |2
       Adding User(s)
        user4
       Settings
       Associations =
        C = cluster    A = other                U = user4
  - run: sacctmgr -i -Q add user user5 account=other adminlevel=operator
    stdout: |2
       Adding User(s)
        user5
       Settings
        Admin Level     = Operator
       Associations =
        C = cluster    A = other                U = user5
  - run: sacctmgr -i -Q add coordinator account=lab names=user3
    stdout: |2
       Adding Coordinator User(s)
        user3
       To Account(s) and all sub-accounts
        lab
  - advance: 2s
  - run: sbatch --wrap 'srun sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch --wrap 'srun sleep infinity'
    user: user2
    stdout: Submitted batch job 2
  - advance: 4s
  - run: sbatch --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch --wrap 'sleep infinity'
    user: user4
    stdout: Submitted batch job 4
  - advance: 4s
  - run: squeue -h -S i -o '%i %u'
    user: user1
    stdout: |
      1 user1
      3 user1
  - run: squeue -h -S i -o '%i %u'
    user: user3
    stdout: |
      1 user1
      2 user2
      3 user1
  - run: squeue -h -S i -o '%i %u'
    user: user5
    stdout: |
      1 user1
      2 user2
      3 user1
      4 user4
  - run: squeue -h -u user2
    user: user1
    stdout: ''
  - run: squeue -h -j 2
    user: user1
    stdout: ''
    stderr: 'slurm_load_jobs error: Invalid job id specified'
    exit: 1
  - run: squeue -h -s -o %i
    user: user1
    stdout: |
      1.0
      1.batch
  - run: scontrol show job 2
    user: user1
    stderr: 'slurm_load_jobs error: Invalid job id specified'
    exit: 1
  - run: scontrol show step 2.0
    user: user1
    stdout: Job step 2.0 not found
    exit: 1
  - run: scontrol show job
    user: user6
    stdout: No jobs in the system
  - run: sprio -h -o '%i %u'
    user: user1
    stdout: 3 user1
  - run: sprio -h -o '%i %u'
    user: user3
    stdout: 3 user1
  - run: scancel 2
    user: user1
    stderr: 'scancel: error: Kill job error on job id 2: Access/permission denied'
    exit: 210
  - run: scancel -u user2
    user: user1
  - run: scontrol hold 4
    user: user1
    stderr: |
      Invalid user id for job 4
      slurm_suspend error:Invalid user id
    exit: 1
  - run: sshare -a -P -o Account,User
    user: user1
    stdout: |
      Account|User
      lab|user1
  - run: sshare -a -P -o Account,User
    user: user3
    stdout: |
      Account|User
      lab|
       lab|user1
       lab|user2
       lab|user3
  - run: sshare -a -P -o Account,User
    user: user5
    stdout: |
      Account|User
      root|
       root|root
       lab|
        lab|user1
        lab|user2
        lab|user3
       other|
        other|user4
        other|user5
  - run: sshare -a -P -o Account,User
    user: user6
    stdout: Account|User
  - run: sacct -a -X -n -P -o JobID,User
    user: user1
    stdout: |
      1|user1
      2|user2
      3|user1
      4|user4
  - run: sacctmgr -n -P show user format=User
    user: user1
    stdout: |
      root
      user1
      user2
      user3
      user4
      user5
  - run: sacctmgr -n -P show account format=Account
    user: user1
    stdout: |
      lab
      other
      root
  - run: sacctmgr -n -P show assoc format=Account,User
    user: user1
    stdout: |
      root|
      root|root
      lab|
      lab|user1
      lab|user2
      lab|user3
      other|
      other|user4
      other|user5
  - run: sdiag -r
    user: user1
    stderr: 'slurm_reset_statistics: Access/permission denied'
    exit: 255
