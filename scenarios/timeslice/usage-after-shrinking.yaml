name: A job that has shrunk is charged only for the nodes that it keeps
description: Ten minutes on four CPUs and ten on two come to 3,600 CPU seconds.
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations
    PriorityType=priority/multifactor
    PriorityDecayHalfLife=0
    PriorityUsageResetPeriod=NONE
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N2 -n4 --wrap 'sleep 20m'
  - await: {job: 1, state: RUNNING}
    within: 10s
  - advance: 10m
  - run: scontrol update JobId=1 NumNodes=1
  - advance: 20m
  - run: sshare -n -P -U -o RawUsage
    stdout: '3600'
