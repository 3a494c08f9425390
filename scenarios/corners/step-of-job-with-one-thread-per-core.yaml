name: Under CR_CPU, srun is refused in a job with --hint=nomultithread and two CPUs a task
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] Sockets=2 CoresPerSocket=4 ThreadsPerCore=2 RealMemory=8000
    PartitionName=all Nodes=ALL Default=YES
steps:
  - run: sbatch -N1-2 -c2 --hint=nomultithread -w n1 --wrap 'echo $SLURM_NTASKS $SLURM_JOB_CPUS_PER_NODE; srun echo x'
    stdout: Submitted batch job 1
  - advance: 6s
  - run: cat slurm-1.out
    stdout: |
      2(x2)
      srun: error: Unable to create step for job 1: More processors requested than permitted
