name: A job that a partition's account or QOS list shuts out waits, with the list as its reason
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    NodeName=n1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
    PartitionName=a Nodes=ALL AllowAccounts=faculty
    PartitionName=b Nodes=ALL DenyAccounts=other
    PartitionName=c Nodes=ALL DenyQos=normal
steps:
  - run: sacctmgr -i add account faculty,other
    exit: 0
  - run: sacctmgr -i add account lab Parent=faculty
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab,other DefaultAccount=lab
    exit: 0
  - advance: 2s
  - run: sbatch -t 5 -p a --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -t 5 -p a -A other --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: sbatch -t 5 -p b -A other --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch -t 5 -p c --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 4
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING PartitionConfig
      3 PENDING PartitionConfig
      4 PENDING Job's QOS not permitted to use this partition (c denies normal including normal)
