name: RemoteFuzzyMatch completes a license's name, and allow_zero_lic lets a job wait for more than there are
description: Both are as the manual says. Two servers of one name make the short name unknown again.
files:
  slurm.conf: |
    SelectType=select/cons_tres
    AccountingStorageType=accounting_storage/slurmdbd
    LicenseParameters=RemoteFuzzyMatch
    SchedulerParameters=allow_zero_lic
    NodeName=n1 CPUs=4
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add resource cad server=east count=2 cluster=cluster allowed=100
  - run: sbatch -L cad:3 --wrap 'sleep infinity'
  - await: {job: 1, state: PENDING, reason: Licenses}
    within: 10s
  - run: sacctmgr -i modify resource cad set count=3
  - await: squeue -h -o '%T %W'
    stdout: RUNNING cad@east:3
    within: 10s
  - run: sacctmgr -i add resource cad server=west count=2 cluster=cluster allowed=100
  - run: sbatch -L cad --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
