name: A requeued job is held if the cluster now has too few of its licenses
description: It runs on while the count is lowered, and is judged only when it comes back to the queue.
files:
  slurm.conf: |
    SelectType=select/cons_tres
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n1 CPUs=4
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add resource cad count=4 cluster=cluster allowed=100
  - run: sbatch -L cad@slurmdb:3 --wrap 'sleep infinity'
  - await: {job: 1, state: RUNNING}
    within: 10s
  - run: sacctmgr -i modify resource cad set count=2
  - run: scontrol requeue 1
  - await: squeue -h -o '%T %Q %r'
    stdout: PENDING 0 License request 'cad@slurmdb:3' is no longer valid, holding job
    within: 1m
