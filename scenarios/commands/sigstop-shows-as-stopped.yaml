name: A job that was sent SIGSTOP shows as STOPPED until SIGCONT
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    KillWait=2
    NodeName=n[1-2] CPUs=8
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'srun sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch --wrap 'srun sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch --wrap 'srun sleep 600'
    stdout: Submitted batch job 6
  - await: {job: 6, state: RUNNING}
  - advance: 3s
  - run: scancel -s STOP 1 2
  - run: scancel -s STOP -b 3
  - run: scancel -s STOP -f 4
  - run: scancel -s STOP 5.0
  - run: scancel -s TSTP 6
  - advance: 3s
  - run: squeue -h -S i -o '%i %T %t %R'
    stdout: |
      1 STOPPED ST n1
      2 STOPPED ST n1
      3 STOPPED ST n1
      4 STOPPED ST n1
      5 RUNNING R n1
      6 RUNNING R n1
  - run: squeue -h -S i -t running -o %i
    stdout: |
      5
      6
  - run: squeue -h -S i -t stopped -o %i
    stdout: |
      1
      2
      3
      4
  - run: squeue -h -s -S i -O StepId,StepState
    stdout: |
      1.0                 RUNNING
      1.batch             RUNNING
      2.batch             RUNNING
      3.batch             RUNNING
      4.batch             RUNNING
      5.0                 RUNNING
      5.batch             RUNNING
      6.0                 RUNNING
      6.batch             RUNNING
  - run: scontrol reconfigure
    user: root
  - advance: 3s
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1 STOPPED
      2 STOPPED
      3 STOPPED
      4 STOPPED
      5 RUNNING
      6 RUNNING
  - run: scontrol suspend 3
    user: root
  - run: squeue -h -j 3 -o %T
    stdout: SUSPENDED
  - advance: 3s
  - run: scontrol resume 3
    user: root
  - run: scancel -s CONT 1 2
  - run: scontrol requeue 4
  - run: scancel 5
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 RUNNING
      2 RUNNING
      3 RUNNING
      4 PENDING
      5 CANCELLED
      6 RUNNING
