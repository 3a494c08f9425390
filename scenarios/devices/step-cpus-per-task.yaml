name: -c makes a step exact, and without -n it gets as many tasks as fit
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -N1 -n4 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: srun --jobid=1 -c2 printenv SLURM_NTASKS
    stdout: |
      2
      2
  - run: srun --jobid=1 -n1 -c3 sleep 600
    background: true
  - advance: 2s
  - run: srun --jobid=1 -I -n1 -c2 hostname
    stderr: 'srun: error: Unable to create step for job 1: Requested nodes are busy'
    exit: 1
  - run: srun --jobid=1 -I -n1 -c1 printenv SLURM_CPUS_ON_NODE
    stdout: '1'
