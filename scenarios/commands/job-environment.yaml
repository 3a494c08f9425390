name: A job's variables repeat its options, and --export chooses what else it gets
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    echo $SLURM_JOB_NAME $SLURM_JOB_USER $SLURM_JOB_PARTITION $SLURM_JOB_NODELIST $SLURM_JOB_NUM_NODES
    echo cpus=$SLURM_JOB_CPUS_PER_NODE tasks=$SLURM_NTASKS $SLURM_TASKS_PER_NODE each=$SLURM_CPUS_PER_TASK
    echo cpu=$SLURM_MEM_PER_CPU node=$SLURM_MEM_PER_NODE colour=$COLOUR
    echo array $SLURM_ARRAY_TASK_COUNT $SLURM_ARRAY_TASK_MIN $SLURM_ARRAY_TASK_MAX $SLURM_ARRAY_TASK_STEP
    export SHAPE=round
    srun -N1 -n1 sh -c 'echo step $SLURM_STEP_ID $SLURM_NTASKS $SLURM_CPUS_ON_NODE $SHAPE'
    srun -N1 -n1 --export=NONE /bin/sh -c 'echo bare $SLURM_STEP_ID $SHAPE'
steps:
  - run: sbatch -W -N2 -n3 -c2 --mem-per-cpu=100 -J sized job.sh
    stdout: Submitted batch job 1
  - run: cat slurm-1.out
    stdout: |
      sized root main n[1-2] 2
      cpus=4,2 tasks=3 2,1 each=2
      cpu=100 node= colour=
      array
      step 0 1 2 round
      bare 1
  - run: sbatch -W -a 2-6:2 --mem=100 --export=ALL,COLOUR=red -o %a.out job.sh
    stdout: Submitted batch job 2
  - run: cat 4.out
    stdout: |
      job.sh root main n1 1
      cpus=1 tasks= 1 each=
      cpu= node=100 colour=red
      array 3 2 6 2
      step 0 1 1 round
      bare 1
