#!/usr/bin/env bash
#SBATCH --gres=gpu:4 --signal=B:USR1@120
source ~/.bashrc
conda activate vision
nodes=($(scontrol show hostnames "$SLURM_JOB_NODELIST"))
export MASTER_ADDR=${nodes[0]}
trap 'scontrol requeue $SLURM_JOB_ID' USR1
torchrun --nproc_per_node=4 \
  train.py --resume &
wait
