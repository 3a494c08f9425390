name: The Grp limits of every account above a user hold, and a node that jobs share counts once
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    NodeName=n[1-3] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account faculty GrpJobs=3
    exit: 0
  - run: sacctmgr -i add account lab Parent=faculty GrpJobs=5
    exit: 0
  - run: sacctmgr -i add account small GrpTRES=node=1 GrpSubmitJobs=4
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab
    exit: 0
  - run: sacctmgr -i add user user2 Account=small
    exit: 0
  - advance: 2s
  - run: sbatch -t 5 -w n1 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 1
  - run: sbatch -t 5 -w n1 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 2
  - run: sbatch -t 5 -w n2 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 3
  - run: sbatch -t 5 -a 1-2 --wrap 'sleep infinity'
    user: user2
    stderr: |
      sbatch: error: AssocGrpSubmitJobsLimit
      sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)
    exit: 1
  - run: sbatch -t 5 -w n3 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 4
  - run: sbatch -t 5 -w n3 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 5
  - run: sbatch -t 5 -w n3 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 6
  - run: sbatch -t 5 -w n3 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 7
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n1
      3 PENDING AssocGrpNodeLimit
      4 RUNNING None n3
      5 RUNNING None n3
      6 RUNNING None n3
      7 PENDING AssocGrpJobsLimit
