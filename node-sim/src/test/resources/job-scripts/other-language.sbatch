#!/usr/bin/env perl
#SBATCH --time=2:00:00
print "$ENV{SLURM_JOB_ID}\n" for 1 .. 3;
