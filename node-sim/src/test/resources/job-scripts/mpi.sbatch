#!/bin/bash -l
#SBATCH --nodes=2 --ntasks-per-node=32
set -euo pipefail
module purge
module load gcc/13 openmpi
export OMP_NUM_THREADS=${SLURM_CPUS_PER_TASK:-1}
ulimit -s unlimited
cd "$SLURM_SUBMIT_DIR"
mpirun -np "$SLURM_NTASKS" ./solver < input.dat | tee "run-$SLURM_JOB_ID.log"
