name: Components must fit the limits together, at submission without the running jobs and at their start with them
description: The component that is refused for a limit stays behind, and runs as a plain job.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    AccountingStorageEnforce=limits,qos
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-4] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    sleep infinity
steps:
  - run: sacctmgr -i -Q add account lab
    stdout: |2
       Adding Account(s)
        lab
       Settings
        Description     = Account Name
        Organization    = Parent/Account Name
       Associations =
        C = cluster    A = lab
  - run: sacctmgr -i -Q add user user1 account=lab GrpTRES=cpu=4
    stdout: |2
       Adding User(s)
        user1
       Settings
       Associations =
        C = cluster    A = lab                  U = user1
       Non Default Settings
        GrpTRES       = cpu=4
  - advance: 2s
  - run: 'sbatch -n3 : -n2 job.sh'
    user: user1
    stderr: "sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)"
    exit: 1
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i %T %r'
    stdout: |
      1+0 CANCELLED None
      2 RUNNING None
  - run: scancel -u user1
  - advance: 3s
  - run: 'sbatch -H -n2 : -n2 job.sh'
    user: user1
    stdout: Submitted batch job 3
  - run: sbatch job.sh
    user: user1
    stdout: Submitted batch job 5
  - advance: 5s
  - run: scontrol release 3
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      3+0 PENDING Resources
      3+1 PENDING AssocGrpCpuLimit
      5 RUNNING None
  - run: 'sbatch -n4 : -n1 job.sh'
    user: user1
    stderr: "sbatch: error: Batch job submission failed: Job violates accounting/QOS policy (job submit limit, user's size and/or time limits)"
    exit: 1
  - advance: 6s
  - run: squeue -h -t all -j 6,7 -S i -o '%i %T'
    stdout: |
      6+0 CANCELLED
      7 RUNNING
