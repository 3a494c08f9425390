name: scontrol changes the time limit of a step
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=4
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch -n2 -t 60 --wrap 'srun -n1 --exact -t 10 sleep 600 & sleep 1; srun -n1 --exact sleep 600; wait'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 4s
  - run: scontrol update StepId=1.0 TimeLimit=20
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 20:00
      1.1 UNLIMITED
      1.batch UNLIMITED
  - run: scontrol update StepId=1.0 TimeLimit+=5
    stderr: |
      Update of this parameter is not supported: TimeLimit+=5
      Request aborted
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 20:00
      1.1 UNLIMITED
      1.batch UNLIMITED
  - run: scontrol update StepId=1.0 TimeLimit=-10
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 10:00
      1.1 UNLIMITED
      1.batch UNLIMITED
  - run: scontrol update StepId=1.0 TimeLimit-=100
    stderr: |
      Update of this parameter is not supported: TimeLimit-=100
      Request aborted
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 10:00
      1.1 UNLIMITED
      1.batch UNLIMITED
  - run: scontrol update StepId=1.1 TimeLimit+=5
    stderr: |
      Update of this parameter is not supported: TimeLimit+=5
      Request aborted
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 10:00
      1.1 UNLIMITED
      1.batch UNLIMITED
  - run: scontrol update StepId=1 TimeLimit=30
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 30:00
      1.1 30:00
      1.batch 30:00
  - run: scontrol update StepId=1.1 TimeLimit=UNLIMITED
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 30:00
      1.1 UNLIMITED
      1.batch 30:00
  - run: scontrol update StepId=1.batch TimeLimit=7
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 7:00
      1.1 UNLIMITED
      1.batch 30:00
  - run: scontrol update StepId=1.7 TimeLimit=5
    stderr: 'slurm_update error: Invalid job id specified'
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 7:00
      1.1 UNLIMITED
      1.batch 30:00
  - run: scontrol update StepId=9.0 TimeLimit=5
    stderr: 'slurm_update error: Invalid job id specified'
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 7:00
      1.1 UNLIMITED
      1.batch 30:00
  - run: scontrol update StepId=1.0 TimeLimit=x
    stderr: 'scontrol: error: Invalid TimeLimit value'
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 7:00
      1.1 UNLIMITED
      1.batch 30:00
  - run: scontrol update StepId=1.0
    stderr: No changes specified
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 7:00
      1.1 UNLIMITED
      1.batch 30:00
  - run: scontrol update StepId=1.0 Comment=x
    stderr: |
      Update of this parameter is not supported: Comment=x
      Request aborted
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 7:00
      1.1 UNLIMITED
      1.batch 30:00
  - run: scontrol update StepId=x TimeLimit=5
    stderr: |
      Invalid StepID parameter: StepId=x
      Request aborted
    exit: 1
  - run: squeue -h -s -S i -o '%i %l'
    stdout: |
      1.0 7:00
      1.1 UNLIMITED
      1.batch 30:00
  - run: scontrol update StepId=1.0 TimeLimit=3
    user: user2
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
