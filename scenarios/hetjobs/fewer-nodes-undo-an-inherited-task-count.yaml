name: Once srun has lowered its nodes to an inherited count of tasks, --ntasks-per-node replaces that count
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: "sbatch -W -o a -n1 -c2 : -N2 --ntasks-per-node=2 --wrap 'srun --het-group=1 hostname'"
    stdout: Submitted batch job 1
    exit: 1
  - run: "sbatch -W -o b -n1 : -N2 --ntasks-per-node=2 --wrap 'srun --het-group=1 hostname'"
    stdout: Submitted batch job 3
  - run: sbatch -W -o c -N2 --ntasks-per-node=2 --wrap 'SLURM_NTASKS=1 srun hostname; echo; SLURM_NTASKS=1 srun -c2 hostname; echo; srun -n1 -c2 hostname; echo; SLURM_NTASKS=2 srun hostname|sort; echo; SLURM_NTASKS=3 srun hostname|sort'
    stdout: Submitted batch job 5
  - run: cat a
    stdout: |
      srun: warning: can't run 1 processes on 2 nodes, setting nnodes to 1
      srun: error: Unable to create step for job 2: More processors requested than permitted
  - run: cat b
    stdout: |
      srun: warning: can't run 1 processes on 2 nodes, setting nnodes to 1
      n2
      n2
  - run: cat c
    stdout: |
      srun: warning: can't run 1 processes on 2 nodes, setting nnodes to 1
      n1
      n1

      srun: warning: can't run 1 processes on 2 nodes, setting nnodes to 1
      srun: error: Unable to create step for job 5: More processors requested than permitted

      srun: warning: can't run 1 processes on 2 nodes, setting nnodes to 1
      n2

      n1
      n2

      n1
      n1
      n2
