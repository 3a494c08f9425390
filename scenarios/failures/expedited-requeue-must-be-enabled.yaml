name: --requeue=expedite is refused without enable_expedited_requeue
description: Neither a later --requeue nor --no-requeue undoes it.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --requeue=expedite --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Requested operation not supported on this system'
    exit: 1
  - run: sbatch --requeue=expedite --requeue --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Requested operation not supported on this system'
    exit: 1
  - run: sbatch --requeue=expedite --no-requeue --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Requested operation not supported on this system'
    exit: 1
