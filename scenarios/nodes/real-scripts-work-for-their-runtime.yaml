name: A script with programs that are not interpreted works for its runtime, or until its time limit
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=node[1-2] CPUs=8
    PartitionName=main Nodes=ALL Default=YES
  train.sh: |
    #!/bin/bash
    #SBATCH --nodes=2 --time=3:00:00
    set -euo pipefail
    module load cuda
    source ~/venv/bin/activate
    cd "$SLURM_SUBMIT_DIR"
    echo "job $SLURM_JOB_ID on $(hostname)"
    sleep 10m
    srun python train.py --epochs 3
    srun python evaluate.py
    echo done
steps:
  - run: sbatch train.sh
    runtime: 2h
  - run: sbatch train.sh
  - await: {job: 1, state: COMPLETED}
    after: 2h
    within: 2h10s
  - run: cat slurm-1.out
    stdout: |
      job 1 on node1
      done
  - await: {job: 2, state: TIMEOUT}
    within: 62m
  - run: cat slurm-2.out
    contains:
      - "*** JOB 2 ON node1 CANCELLED AT [..] DUE TO TIME LIMIT ***"
      - "*** STEP 2.0 ON node1 CANCELLED AT [..] DUE TO TIME LIMIT ***"
  - run: salloc sh -c 'srun hostname; ./analyse'
    runtime: 5m
    stdout: node1
