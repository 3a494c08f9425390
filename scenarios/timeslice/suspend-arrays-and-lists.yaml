name: scontrol suspend and resume take lists, arrays and tasks
description: For an id that it lacks, the controller sends no answer. A suspended job takes no signal.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -a 1-6 -t 10 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 5, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol suspend 1_[1-2]
  - await: {job: 1, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: squeue -h -r -S i -o '%i %T %r %Q'
    stdout: |
      1_1 SUSPENDED None 0
      1_2 SUSPENDED None 0
      1_3 RUNNING None 1
      1_4 RUNNING None 1
      1_5 RUNNING None 1
      1_6 RUNNING None 1
  - run: scontrol suspend 1
  - run: scontrol resume 1_1,1_2
  - run: scontrol resume 1
    stderr: |
      1_[1-2]: Job is not suspended
      1_[3-6]: No error
    exit: 1
  - run: scontrol suspend 99
    stderr: Unexpected message received for job 99
    exit: 1
  - run: scontrol resume 99
    stderr: Unexpected message received for job 99
    exit: 1
  - run: scontrol suspend 1_9
    stderr: '1_[9]: Invalid job id specified'
    exit: 1
  - run: scontrol suspend abc
    stderr: Invalid job id specified for job abc
    exit: 1
  - run: scontrol suspend
    stderr: too few arguments for keyword:suspend
    exit: 1
  - run: scontrol suspend 1_1 1_2
  - run: squeue -h -r -t S -S i -o %i
    stdout: |
      1_1
      1_2
  - run: scancel -s USR1 1_1
    stderr: 'scancel: error: Kill job error on job id 1_1: Job can not be altered now, try again later'
    exit: 228
  - run: scancel -t SUSPENDED
  - run: squeue -h -r -t R -S i -o %i
    stdout: |
      1_3
      1_4
      1_5
      1_6
