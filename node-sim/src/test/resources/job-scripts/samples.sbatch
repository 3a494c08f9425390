#!/bin/sh
#SBATCH --array=1-96%8
sample=$(sed -n "${SLURM_ARRAY_TASK_ID}p" samples.txt)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
if [[ ! -e "$sample.bam" ]]; then
  apptainer exec tools.sif bwa mem ref.fa "$sample.fq" > "$scratch/out.sam" 2>&1
fi
