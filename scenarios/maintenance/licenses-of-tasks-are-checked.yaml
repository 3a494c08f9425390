name: A malformed or untracked license in --tres-per-task is refused
description: A step is checked as a job is.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    Licenses=cad:20,viewer:4
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=license/cad
    NodeName=n1 CPUs=4
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --tres-per-task=license/cad:1license/cad:1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: sbatch --tres-per-task=license//cad/1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - run: sbatch --tres-per-task=license/viewer:1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: salloc -Q --tres-per-task=license/cad:2 -n1 srun -n1 --tres-per-task=license/cad:3 true
    stderr: 'srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.'
  - run: salloc -Q --tres-per-task=license/cad:2 -n1 srun -n1 --tres-per-task=license/cad:1license/cad:1 true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 2: Invalid Trackable RESource (TRES) specification
    exit: 1
  - run: salloc -Q --tres-per-task=license/cad:2 -n1 srun -n1 --tres-per-task=license//cad/1 true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 3: Invalid Trackable RESource (TRES) specification
    exit: 1
