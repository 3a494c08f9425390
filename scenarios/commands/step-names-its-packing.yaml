name: Under CR_Pack_Nodes, SLURM_DISTRIBUTION says pack
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU,CR_Pack_Nodes
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: srun --mem=100 printenv SLURM_DISTRIBUTION
    stdout: cyclic,pack
  - run: srun --mem-per-cpu=100 printenv SLURM_DISTRIBUTION
    stdout: cyclic,pack
  - run: salloc -Q --mem=0 srun printenv SLURM_DISTRIBUTION
    stdout: cyclic,pack
  - run: salloc -Q --mem=100 srun printenv SLURM_DISTRIBUTION
    stdout: cyclic,pack
  - run: salloc -Q srun --mem=0 printenv SLURM_DISTRIBUTION
    stdout: pack
  - run: salloc -Q -N2 srun printenv SLURM_DISTRIBUTION
    stdout: |
      block,pack
      block,pack
  - run: salloc -Q -N2 -n2 srun -m pack printenv SLURM_DISTRIBUTION
    stdout: |
      block,pack
      block,pack
  - run: salloc -Q -N1 -c2 srun printenv SLURM_DISTRIBUTION
    stdout: block,pack
  - run: salloc -Q -N2 -n4 srun -n2 printenv SLURM_DISTRIBUTION
    stdout: |
      block,pack
      block,pack
