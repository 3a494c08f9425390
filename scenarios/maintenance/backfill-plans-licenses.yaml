name: With bf_licenses a job that waits for licenses is planned, and no longer job overtakes it
description: A job that ends in time still does.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_licenses,bf_interval=2,sched_interval=2
    Licenses=cad:4
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=license/cad
    NodeName=n[1-4] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -n2 --tres-per-task=license/cad:1 -t 10 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 4s
  - run: scontrol show licenses
    stdout: |
      LicenseName=cad
          Total=4 Used=2 Free=2 Reserved=0 Remote=no
  - run: squeue -h -O Licenses,tres-per-task:30,tres-alloc:60
    stdout: cad=2               license/cad:1                 cpu=2,node=1,billing=2,license/cad=2
  - run: sbatch -L cad:4 -t 10 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -L cad:1 -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -L cad:1 -t 5 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -t 30 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %r'
    stdout: |
      1 RUNNING None
      2 PENDING Licenses
      3 PENDING Licenses
      4 RUNNING None
      5 RUNNING None
  - run: sbatch -L cad:1 --tres-per-task=license/cad:1 -t 10 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch --tres-per-task=license/zz:1 -t 10 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
