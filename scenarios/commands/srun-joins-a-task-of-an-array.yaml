name: srun --jobid names one task of an array
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=2
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch -a 3-6 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 3, state: RUNNING}
  - run: srun --jobid=1_4 --overlap printenv SLURM_JOB_ID SLURM_STEP_ID
    stdout: |
      3
      0
  - run: srun --jobid=1_3 --overlap printenv SLURM_JOB_ID SLURM_ARRAY_TASK_ID
    stdout: '2'
    stderr: 'srun: error: n1: task 0: Exited with exit code 1'
    exit: 1
  - run: srun --jobid=1_6 --overlap true
    stderr: |
      srun: error: Unable to confirm allocation for job 1: Job is pending execution
      srun: Check SLURM_JOB_ID environment variable. Expired or invalid job 1
    exit: 1
  - run: srun --jobid=1_9 --overlap true
    stderr: |
      srun: error: Unable to confirm allocation for job 1: Job is pending execution
      srun: Check SLURM_JOB_ID environment variable. Expired or invalid job 1
    exit: 1
  - run: srun --jobid=2_0 --overlap true
  - run: srun --jobid=2.0 --overlap printenv SLURM_JOB_ID
    stdout: '2'
  - run: srun --jobid=x --overlap true
    stderr: 'srun: fatal: Bad job/step specified: x: JobID can not be zero'
    exit: 1
