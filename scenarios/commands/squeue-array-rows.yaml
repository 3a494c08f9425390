name: squeue folds an array's pending tasks into one row, unless -r or -j asks for tasks
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -a 1-6%2 --mem=100 --wrap 'srun sleep 600'
    stdout: Submitted batch job 1
  - await: squeue -h -S i -o '%i %r'
    stdout: |
      1_1 None
      1_2 None
      1_[3-6%2] JobArrayTaskLimit
    within: 70s
  - run: sbatch -H -a 1-9:2 --wrap true
    stdout: Submitted batch job 4
  - run: sbatch -H -a 0-30:5 --wrap true
    stdout: Submitted batch job 5
  - run: sbatch -H -a 1,2,4,7,11,16,22,29,37,46,56,67,79,92,106,121,137,154,172,191,211,232,254 --wrap true
    stdout: Submitted batch job 6
  - run: squeue -S i -o '%i|%A|%F|%K'
    stdout: |
      JOBID|JOBID|ARRAY_JOB_ID|ARRAY_TASK_ID
      1_1|2|1|1
      1_2|3|1|2
      1_[3-6%2]|1|1|3-6%2
      4_[1,3,5,7,9]|4|4|1,3,5,7,9
      5_[0-30:5]|5|5|0-30:5
      6_[1-2,4,7,11,16,22,29,37,46,56|6|6|1-2,4,7,11,16,22,29,37,46,56,67,79,92,106,121,137,154,172,19...
  - run: squeue -h -r -t PD -j 1 -o '%i %A %K'
    stdout: |
      1_3 1 3
      1_4 1 4
      1_5 1 5
      1_6 1 6
  - run: squeue -h -j 1_4 -o %i
    stdout: '1_4'
  - run: squeue -h -j 1_1,1_4,1_5 -o %i
    stdout: |
      1_[4-5]
      1_1
  - run: squeue -h -j 1_9 -o %i
    stdout: ''
  - run: squeue -h -j '1_[1,4]'
    stdout: ''
    stderr: 'squeue: error: Invalid job id: 1_[1'
    exit: 1
  - run: scontrol hold 4_3
  - run: squeue -h -j 4 -o '%i %r'
    stdout: 4_[1,3,5,7,9] JobHeldUser,JobHeldAdmin
  - advance: 3s
  - run: squeue -s -O 'StepId:|,JobId:|,ArrayJobId:|,ArrayTaskId:|,StepName:|,NumCPUs:|,NumTasks:|,TimeLimit:|'
    stdout: |
      STEPID|JOB_ID|ARRAY_JOB_ID|ARRAY_TASK_ID|NAME|NUM_CPUS|TASKS|TIME_LIMIT|
      1_1.0|2|1|1|sleep|1|1|UNLIMITED|
      1_1.batch|2|1|1|batch|0|1|UNLIMITED|
      1_2.0|3|1|2|sleep|1|1|UNLIMITED|
      1_2.batch|3|1|2|batch|0|1|UNLIMITED|
  - run: squeue -h -s 1_2.0 -o %i
    stdout: '1_2.0'
  - run: squeue -h -s -S -i -o %i
    stdout: |
      1_2.batch
      1_2.0
      1_1.batch
      1_1.0
  - run: squeue -s -j 99
    stdout: '         STEPID     NAME PARTITION     USER      TIME NODELIST'
