name: A user with a job cannot be deleted, even while the controller is down
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=debug Nodes=ALL
    AccountingStorageEnforce=associations
steps:
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add user user1 account=lab
    exit: 0
  - run: sbatch --wrap 'sleep 300'
    user: user1
    stdout: Submitted batch job 1
  - await: sacct -a -X -n -P -o State
    stdout: RUNNING
    within: 30s
  - stop: controller
  - run: sacctmgr -i delete user user1
    stderr: |2
       Error with request: Job(s) active, cancel job(s) before remove
        JobID = 1          C = cluster    A = lab        U = user1     Q = normal
    exit: 1
  - run: sacctmgr -i delete account lab
    stderr: |2
       Error with request: Job(s) active, cancel job(s) before remove
        JobID = 1          C = cluster    A = lab        U = user1     Q = normal
    exit: 1
  - run: sacctmgr -i delete qos normal
    stderr: |2
       Error with request: Job(s) active, cancel job(s) before remove
       JobID = 1          C = cluster    A = lab        U = user1     Q = normal
    exit: 1
