name: Fair share charges a job for the time that it is suspended
description: Only the time limit and Elapsed leave that time out.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=associations
    PriorityType=priority/multifactor
    PriorityCalcPeriod=1
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol suspend 1
  - advance: 65s
  - run: sshare -n -P -u root -o RawUsage
    stdout: |
      5[..]
      5[..]
