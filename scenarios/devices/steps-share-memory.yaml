name: A step inherits the job's --mem, so a second one waits although CPUs are free
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -n2 --mem=1000 --wrap 'srun --exact -n1 sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - advance: 2s
  - run: srun --jobid=1 -I --exact -n1 --mem=100 hostname
    stderr: 'srun: error: Unable to create step for job 1: Requested nodes are busy'
    exit: 1
  - run: srun --jobid=1 -I --exact -n1 --mem=0 hostname
    stdout: n1
  - run: srun --jobid=1 -I --overlap -n1 --mem=1000 hostname
    stdout: n1
  - run: srun --jobid=1 -I --exact -n1 --mem=2000 hostname
    stderr: 'srun: error: Unable to create step for job 1: Memory required by task is not available'
    exit: 1
