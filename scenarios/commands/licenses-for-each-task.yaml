name: --tres-per-task takes a license that accounting tracks, and a step ignores it with a warning
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageTRES=license/cad
    Licenses=cad:20,viewer:4
    GresTypes=disk
    NodeName=n1 CPUs=4 Gres=disk:9
    PartitionName=a Nodes=ALL Default=YES
  gres.conf: |
    Name=disk Count=9
steps:
  - run: sbatch -H -n1 --tres-per-task=license/viewer:2 --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=license/other --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=license/cad:2x --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: salloc -Q -n1 --tres-per-task=license/cad:2 srun true
  - run: salloc -Q -n1 --tres-per-task=license/cad:2 srun --tres-per-task=license/cad:50 true
    stderr: 'srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.'
  - run: salloc -Q -n1 srun -Q --tres-per-task=license/cad true
  - run: salloc -Q -n1 srun --tres-per-task=license/viewer true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 4: Invalid Trackable RESource (TRES) specification
    exit: 1
  - run: salloc -Q -n1 srun --tres-per-task=license/cad:2x true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 5: Invalid Trackable RESource (TRES) specification
    exit: 1
  - run: salloc -Q -n1 --tres-per-task=gres/disk:fast:2 true
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: squeue -h -t all -S i -o '%i %T %r'
    stdout: |
      1 COMPLETED None
      2 COMPLETED None
      3 COMPLETED None
      4 FAILED NonZeroExitCode
      5 FAILED NonZeroExitCode
      6 FAILED BadConstraints
