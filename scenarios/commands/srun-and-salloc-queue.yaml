name: srun and salloc say that they queue, or give up with --immediate
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: srun --begin=now+2 hostname
    stdout: n1
    stderr: |
      srun: job 1 queued and waiting for resources
      srun: job 1 has been allocated resources
  - run: salloc --begin=now+2 true
    stderr: |
      salloc: Pending job allocation 2
      salloc: job 2 queued and waiting for resources
      salloc: job 2 has been allocated resources
      salloc: Granted job allocation 2
      salloc: Nodes n1 are ready for job
      salloc: Relinquishing job allocation 2
  - run: sbatch --exclusive -N2 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - await: {job: 3, state: RUNNING}
    within: 20s
  - run: srun -I hostname
    stderr: 'srun: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: srun -I2 hostname
    stderr: |
      srun: job 5 queued and waiting for resources
      srun: error: Unable to allocate resources: Requested nodes are busy
    exit: 1
  - run: srun -Q -I2 hostname
    stderr: 'srun: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: salloc -I true
    stderr: |
      salloc: error: Unable to allocate resources: Requested nodes are busy
      ...
    exit: 1
  - run: salloc -I2 true
    stderr: |
      salloc: Pending job allocation 8
      salloc: job 8 queued and waiting for resources
      salloc: error: Unable to allocate resources: Connection timed out
      ...
    exit: 1
  - run: srun -N3 -I hostname
    stderr: 'srun: error: Unable to allocate resources: Requested partition configuration not available now'
    exit: 1
  - run: srun -N3 -I2 hostname
    stderr: |
      srun: Requested partition configuration not available now
      srun: job 10 queued and waiting for resources
      srun: error: Unable to allocate resources: Requested nodes are busy
    exit: 1
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 COMPLETED
      2 COMPLETED
      3 RUNNING
      4 FAILED
      5 CANCELLED
      6 CANCELLED
      7 FAILED
      8 CANCELLED
      9 FAILED
      10 CANCELLED
