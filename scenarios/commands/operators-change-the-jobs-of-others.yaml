name: An operator of the accounting database sees and changes the jobs of others, and a stranger does not
description: An operator's hold is JobHeldAdmin, even on a job of their own.
slurm: '26.05'
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    PriorityType=priority/multifactor
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=n1 Default=YES MaxTime=10
    PartitionName=h Nodes=n1 Hidden=YES
steps:
  - run: sacctmgr -i add account a
    stdout: |2
       Adding Account(s)
        a
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = a
  - run: sacctmgr -i add user user1,user3 account=a
    stdout: |2
       Adding User(s)
        user1
        user3
       Settings
       Associations =
        C = cluster    A = a                    U = user1
        C = cluster    A = a                    U = user3
  - run: sacctmgr -i add user user2 account=a adminlevel=operator
    stdout: |2
       Adding User(s)
        user2
       Settings
        Admin Level     = Operator
       Associations =
        C = cluster    A = a                    U = user2
  - run: sbatch -t 5 --exclusive --wrap 'sleep 300'
    user: user1
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - run: sbatch -t 5 --wrap 'sleep 300'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -t 5 -p h --wrap 'sleep 300'
    user: user1
    stdout: Submitted batch job 3
  - run: squeue -h -S i -o %i
    user: user3
    stdout: |
      1
      2
  - run: squeue -h -S i -o %i
    user: user2
    stdout: |
      1
      2
      3
  - run: scontrol hold 2
    user: user3
    stderr: |
      Invalid user id for job 2
      slurm_suspend error:Invalid user id
    exit: 1
  - run: scontrol hold 2
    user: user2
  - run: squeue -h -j 2 -o %r
    stdout: JobHeldAdmin
  - run: scontrol release 2
    user: user1
    stderr: |
      Access/permission denied for job 2
      slurm_suspend error:Access/permission denied
    exit: 1
  - run: scontrol release 2
    user: user2
  - run: scontrol update JobId=2 Nice=-5
    user: user2
  - run: scontrol update JobId=2 Priority=500
    user: user2
  - run: scontrol top 2
    user: user2
  - run: scontrol update JobId=1 TimeLimit=20
    user: user1
    stderr: Access/permission denied for job 1
    exit: 1
  - run: scontrol update JobId=1 TimeLimit=20
    user: user2
  - run: squeue -h -j 1 -o %l
    stdout: 20:00
  - run: scontrol write batch_script 1 -
    user: user3
    stderr: 'job script retrieval failed: Invalid user id'
  - run: scontrol write batch_script 1 -
    user: user2
    stdout: |
      #!/bin/sh
      # This script was created by sbatch --wrap.

      sleep 300
  - run: scontrol requeue 1
    user: user3
    stderr: Access/permission denied for job 1
    exit: 1
  - run: scontrol requeue 1
    user: user2
  - run: scancel 3
    user: user3
    stderr: 'scancel: error: Kill job error on job id 3: Access/permission denied'
    exit: 210
  - run: scancel 3
    user: user2
  - run: squeue -h -t all -j 3 -o %T
    stdout: CANCELLED
  - run: sbatch -t 5 --begin=now+600 --wrap 'sleep 300'
    user: user2
    stdout: Submitted batch job 4
  - run: scontrol hold 4
    user: user2
  - run: squeue -h -j 4 -o %r
    stdout: JobHeldAdmin
