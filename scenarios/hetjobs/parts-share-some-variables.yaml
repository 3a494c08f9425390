name: The last part of a step to set SLURM_CPUS_PER_TASK or SLURM_DISTRIBUTION sets it for all
description: srun does not hand on --open-mode.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
  v.sh: |
    #!/bin/bash
    env | grep -E '^SLURM_(DISTRIBUTION|OPEN_MODE|TRES_PER_TASK|CPUS_PER_TASK)' | sort
steps:
  - run: 'srun -Q -n1 true : -N1 -c2 ./v.sh'
    stdout: |
      SLURM_CPUS_PER_TASK=2
      SLURM_DISTRIBUTION=block
      SLURM_TRES_PER_TASK_HET_GROUP_1=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_1=cpu=2
  - run: 'srun -Q -n1 -c2 true : -N1 ./v.sh'
    stdout: |
      SLURM_CPUS_PER_TASK=2
      SLURM_DISTRIBUTION=cyclic
      SLURM_TRES_PER_TASK_HET_GROUP_0=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_0=cpu=2
  - run: 'srun -Q -n1 -c2 ./v.sh : -N1 -c3 true'
    stdout: |
      SLURM_CPUS_PER_TASK=3
      SLURM_DISTRIBUTION=block
      SLURM_TRES_PER_TASK_HET_GROUP_0=cpu=2
      SLURM_TRES_PER_TASK_HET_GROUP_1=cpu=3
      SLURM_TRES_PER_TASK_PACK_GROUP_0=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_1=cpu=3
  - run: 'srun -Q --open-mode=append true : ./v.sh'
    stdout: SLURM_DISTRIBUTION=cyclic
  - run: 'salloc -Q -n1 -c2 : -n1 srun true : ./v.sh'
    stdout: |
      SLURM_CPUS_PER_TASK=2
      SLURM_CPUS_PER_TASK_HET_GROUP_0=2
      SLURM_CPUS_PER_TASK_PACK_GROUP_0=2
      SLURM_DISTRIBUTION=cyclic
      SLURM_TRES_PER_TASK_HET_GROUP_0=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_0=cpu=2
  - run: 'salloc -Q -n1 -c2 : -n1 srun ./v.sh : true'
    stdout: |
      SLURM_CPUS_PER_TASK=2
      SLURM_CPUS_PER_TASK_HET_GROUP_0=2
      SLURM_CPUS_PER_TASK_PACK_GROUP_0=2
      SLURM_DISTRIBUTION=cyclic
      SLURM_TRES_PER_TASK_HET_GROUP_0=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_0=cpu=2
  - run: 'salloc -Q -n1 : -n1 -c2 srun ./v.sh : true'
    stdout: |
      SLURM_CPUS_PER_TASK=2
      SLURM_CPUS_PER_TASK_HET_GROUP_1=2
      SLURM_CPUS_PER_TASK_PACK_GROUP_1=2
      SLURM_DISTRIBUTION=cyclic
      SLURM_TRES_PER_TASK_HET_GROUP_1=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_1=cpu=2
  - run: 'salloc -Q -n1 -c2 : -n1 srun --het-group=1 ./v.sh'
    stdout: |
      SLURM_CPUS_PER_TASK_HET_GROUP_0=2
      SLURM_CPUS_PER_TASK_PACK_GROUP_0=2
      SLURM_DISTRIBUTION=cyclic
      SLURM_TRES_PER_TASK_HET_GROUP_0=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_0=cpu=2
