name: Tasks are told the distribution that srun has chosen, unless the step takes all memory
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
  - run: srun --mem=100 printenv SLURM_DISTRIBUTION
    stdout: cyclic
  - run: srun --mem-per-cpu=100 printenv SLURM_DISTRIBUTION
    stdout: cyclic
  - run: salloc -Q --mem=0 srun printenv SLURM_DISTRIBUTION
    stdout: cyclic
  - run: salloc -Q --mem=100 srun printenv SLURM_DISTRIBUTION
    stdout: cyclic
  - run: salloc -Q srun --mem=0 printenv SLURM_DISTRIBUTION
    stderr: 'srun: error: n[..]: task 0: Exited with exit code 1'
    exit: 1
  - run: salloc -Q -N2 srun printenv SLURM_DISTRIBUTION
    stdout: |
      cyclic
      cyclic
  - run: salloc -Q -N2 -n2 srun -m pack printenv SLURM_DISTRIBUTION
    stdout: |
      block,pack
      block,pack
  - run: salloc -Q -N1 -c2 srun printenv SLURM_DISTRIBUTION
    stdout: block
  - run: salloc -Q -N2 -n4 srun -n2 printenv SLURM_DISTRIBUTION
    stdout: |
      cyclic
      cyclic
  - run: srun -Q --open-mode=append ./v.sh
    stdout: ''
  - run: srun -Q -n1 --mem=0 ./v.sh
    stdout: ''
  - run: srun -Q -n2 -N1 ./v.sh
    stdout: ''
  - run: srun -Q -n2 ./v.sh
    stdout: ''
  - run: srun -Q -n2 -N2 ./v.sh
    stdout: ''
  - run: srun -Q -n1 -m pack ./v.sh
    stdout: SLURM_DISTRIBUTION=pack
  - run: salloc -Q -n2 srun ./v.sh
    stdout: |
      SLURM_DISTRIBUTION=block
      SLURM_DISTRIBUTION=block
