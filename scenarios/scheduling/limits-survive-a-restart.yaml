name: A restarted controller counts the running jobs against their limits and licenses again
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    Licenses=cad:1
    NodeName=n1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab MaxJobs=1
    exit: 0
  - run: sbatch -t 60 -L cad --wrap 'sleep infinity'
    user: user1
  - advance: 5s
  - restart: controller
  - run: sbatch -t 60 --wrap 'sleep infinity'
    user: user1
  - run: sbatch -t 60 -L cad --wrap 'sleep infinity'
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING AssocMaxJobsLimit
      3 PENDING Licenses
  - run: sacctmgr -i modify user user1 set MaxJobs=-1
    exit: 0
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
      2 RUNNING
      3 PENDING
    within: 60s
