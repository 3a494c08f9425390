name: mcs/account labels a job with its account, whose members see it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations,limits,qos
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core
    MCSPlugin=mcs/account
    MCSParameters=enforced,select,privatedata
    PrivateData=jobs
    NodeName=n[1-3] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -iQ add account physics,biology
    stdout: |2
       Adding Account(s)
        physics
        biology
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = physics
        C = cluster    A = biology
  - run: sacctmgr -iQ add user user1,user2 account=physics
    stdout: |2
       Adding User(s)
        user1
        user2
       Settings
       Associations =
        C = cluster    A = physics              U = user1
        C = cluster    A = physics              U = user2
  - run: sacctmgr -iQ add user user3 account=biology
    stdout: |2
       Adding User(s)
        user3
       Settings
       Associations =
        C = cluster    A = biology              U = user3
  - advance: 3s
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user1
    stdout: Submitted batch job 1
  - advance: 2s
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user3
    stdout: Submitted batch job 2
  - advance: 2s
  - run: sbatch -n1 --wrap 'sleep 600'
    user: user2
    stdout: Submitted batch job 3
  - run: sbatch --mcs-label=biology --wrap 'sleep 600'
    user: user2
    stderr: 'sbatch: error: Batch job submission failed: Invalid mcs_label specified'
    exit: 1
  - advance: 3s
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    stdout: |
      1  RUNNING  None       n1  physics NO   NO
      2  RUNNING  None       n2  biology NO   NO
      3  RUNNING  None       n1  physics NO   NO
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    user: user2
    stdout: |
      1  RUNNING  None       n1  physics NO   NO
      3  RUNNING  None       n1  physics NO   NO
  - run: squeue -h -S i -O jobid:3,state:9,reason:11,nodelist:4,mcslabel:8,exclusive:5,oversubscribe:4
    user: user3
    stdout: 2  RUNNING  None       n2  biology NO   NO
  - advance: 8s
  - run: sacct -anPX -o jobid,mcslabel
    stdout: |
      1|physics
      2|biology
      3|physics
