name: Who refuses which mistake in --tres-per-task
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Licenses=cad:20
    GresTypes=gpu,disk
    NodeName=n1 CPUs=4 Gres=gpu:2,disk:9
    PartitionName=a Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
    Name=disk Count=9
steps:
  - run: sbatch -H -n1 --tres-per-task=gres/disk:2gres/gpu:1 --wrap true
    stdout: Submitted batch job 1
  - run: sbatch -H -n1 --tres-per-task=gres/diskgres/gpu --wrap true
    stderr: 'sbatch: error: Invalid generic resource (gres) specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=gres/disk:2x --wrap true
    stdout: Submitted batch job 2
  - run: sbatch -H -n1 --tres-per-task=gres/disk:fast:2 --wrap true
    stdout: Submitted batch job 3
  - run: sbatch -H -n1 --tres-per-task=disk:2 --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=gres//disk:2 --wrap true
    stderr: 'sbatch: error: Invalid generic resource (gres) specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=license/cad:2license/cad:1 --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=license//cad:2 --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=license/cad::2 --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=license/other --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - run: sbatch -H -n1 --tres-per-task=mem=4 --wrap true
    stderr: 'sbatch: fatal: Invalid TRES for --tres-per-task: mem'
    exit: 1
  - run: srun -Q -n1 --tres-per-task=gres/disk:2gres/gpu:1 true
    stderr: 'srun: error: Unable to allocate resources: Requested node configuration is not available'
    exit: 1
  - run: salloc -Q -n1 --tres-per-task=gres/disk:2gres/gpu:1 true
    stderr: 'salloc: error: Job submit/allocate failed: Requested node configuration is not available'
    exit: 1
  - run: salloc -Q -n1 --tres-per-task=license/cad:2 srun true
    stderr: 'salloc: error: Job submit/allocate failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: salloc -Q -n1 --tres-per-task=license/cad:2 srun --tres-per-task=license/cad:5 true
    stderr: 'salloc: error: Job submit/allocate failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: salloc -Q -n1 srun --tres-per-task=license/other:5 true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 6: Invalid Trackable RESource (TRES) specification
    exit: 1
  - run: salloc -Q -n1 srun --tres-per-task=license/cad:2license/cad:1 true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 7: Invalid Trackable RESource (TRES) specification
    exit: 1
  - run: salloc -Q -n1 srun --tres-per-task=license/cadlicense/cad true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 8: Invalid Trackable RESource (TRES) specification
    exit: 1
  - run: salloc -Q -n1 srun --tres-per-task=license//cad true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 9: Invalid Trackable RESource (TRES) specification
    exit: 1
  - run: salloc -Q -n1 srun --tres-per-task=license//cad::2 true
    stderr: |
      srun: warning: Ignoring --tres-per-task license specification because licenses can only be specified at job allocation time, not during step allocation.
      srun: error: Unable to create step for job 10: Invalid Trackable RESource (TRES) specification
    exit: 1
  - run: salloc -Q -n1 srun -L cad:2 true
