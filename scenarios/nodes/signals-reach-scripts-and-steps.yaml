name: Signals reach the batch shell, its children or its steps, and traps run
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    KillWait=5
    NodeName=node1 CPUs=8
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'trap "echo got term" TERM; echo up; sleep 100; echo after $?; sleep 100; echo never'
    stdout: Submitted batch job 1
  - run: sbatch --wrap 'trap "echo got usr1" USR1; sleep 100 & echo up; wait; echo after $?'
    stdout: Submitted batch job 2
  - run: sbatch --wrap 'srun sh -c "echo up; sleep 100"; echo after $?'
    stdout: Submitted batch job 3
  - run: sbatch --wrap 'echo up; sleep 100; echo never'
    stdout: Submitted batch job 4
  - run: sbatch --wrap 'kill -9 $$'
    stdout: Submitted batch job 5
  - await: cat slurm-1.out slurm-2.out slurm-3.out slurm-4.out
    stdout: |
      up
      up
      up
      up
  - run: scancel 1
  - run: scancel --batch --signal=USR1 2
  - run: scancel --signal=USR1 3
  - run: scancel --full --signal=TERM 4
  - await: {job: 2, state: COMPLETED}
  - await: {job: 3, state: COMPLETED}
  - await: {job: 4, state: FAILED}
  - expect: {job: 1, state: COMPLETING}
  - await: {job: 1, state: CANCELLED}
    within: 10s
  - run: scontrol show job 1
    contains: ExitCode=0:9
  - run: scontrol show job 4
    contains: ExitCode=0:15
  - run: scontrol show job 5
    contains: [JobState=FAILED, ExitCode=0:9]
  - run: cat slurm-1.out
    stdout: |
      up
      [[..]] error: *** JOB 1 ON node1 CANCELLED AT [..] DUE to SIGNAL Terminated ***
      Terminated
      got term
      after 143
  - run: cat slurm-2.out
    stdout: |
      up
      got usr1
      after 138
  - run: cat slurm-3.out
    stdout: |
      up
      srun: error: node1: task 0: User defined signal 1
      after 138
  - run: cat slurm-4.out
    stdout: |
      up
      [[..]] error: *** JOB 4 ON node1 CANCELLED AT [..] DUE to SIGNAL Terminated ***
