name: scontrol notify writes to a running job, and wait_job tells whether its nodes are ready
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=4
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -H --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch --wrap true
    stdout: Submitted batch job 3
  - run: sbatch --wrap 'srun sleep 600'
    stdout: Submitted batch job 4
  - await: {job: 3, state: COMPLETED}
  - advance: 2s
  - run: scontrol wait_job 1
    stderr: 'scontrol: Nodes are ready for job 1'
  - run: scontrol wait_job 2
    stderr: 'scontrol: Job 2 no longer running'
    exit: 1
  - run: scontrol wait_job 3
    stderr: 'scontrol: Job 3 no longer running'
    exit: 1
  - run: scontrol wait_job 77
    stderr: 'scontrol: Problem running job 77'
    exit: 1
  - run: scontrol wait_job x
    stderr: Invalid job_id x
    exit: 1
  - run: scontrol notify 1 mind the gap
  - run: scontrol notify 4 mind the gap
    user: root
  - run: scontrol notify 1 not yours
    user: user2
    stderr: 'job notify failure: Invalid user id'
    exit: 1
  - run: scontrol notify 2 early
    stderr: 'job notify failure: Requested operation is presently disabled'
    exit: 1
  - run: scontrol notify 3 late
    stderr: 'job notify failure: Job/step already completing or completed'
    exit: 1
  - run: scontrol notify 77 nobody
    stderr: 'job notify failure: Invalid job id specified'
    exit: 1
  - run: scontrol notify x nobody
    stderr: 'Invalid job_id xjob notify failure: No error'
    exit: 1
  - run: scontrol notify 1
    stderr: too few arguments for keyword:notify
    exit: 1
  - advance: 2s
  - run: cat slurm-1.out
    stdout: '[[..]] error: mind the gap'
  - run: cat slurm-4.out
    stdout: '[[..]] error: mind the gap'
  - run: salloc -Q sh -c 'scontrol notify $SLURM_JOB_ID hello there; sleep 2'
  - run: srun -Q sh -c 'scontrol notify $SLURM_JOB_ID hello there; sleep 2'
