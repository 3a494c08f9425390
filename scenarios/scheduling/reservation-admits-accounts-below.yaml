name: A reservation's accounts include those below them
tags: [reservation, accounting]
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations
    NodeName=n[1-2] CPUs=2
    PartitionName=main Nodes=n[1-2] Default=YES
steps:
  - run: sacctmgr -i add account science,arts
  - run: sacctmgr -i add account physics parent=science
  - run: sacctmgr -i add user user1 account=physics
  - run: sacctmgr -i add user user2 account=arts
  - advance: 5s
  - run: scontrol create reservation ReservationName=open StartTime=now Duration=60 Nodes=n1 Accounts=science
  - run: scontrol create reservation ReservationName=closed StartTime=now Duration=60 Nodes=n2 Accounts=-science
  - run: sbatch --reservation=open -t5 --wrap 'sleep 100'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch --reservation=closed -t5 --wrap 'sleep 100'
    user: user2
    stdout: Submitted batch job 2
  - run: sbatch --reservation=open -t5 --wrap 'sleep 100'
    user: user2
    exit: 1
    stderr: "sbatch: error: Batch job submission failed: Access denied to requested reservation"
  - run: sbatch --reservation=closed -t5 --wrap 'sleep 100'
    user: user1
    exit: 1
    stderr: "sbatch: error: Batch job submission failed: Access denied to requested reservation"
  - await: {job: 1, state: RUNNING, nodes: n1}
    within: 20s
