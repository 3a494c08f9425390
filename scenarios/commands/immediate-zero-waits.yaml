name: --immediate=0 waits like no --immediate at all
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
  - run: srun --immediate=0 hostname
    stdout: n1
  - run: 'srun -I0 -n1 hostname : -n1 true'
    stdout: n1
    stderr: |
      srun: job 2 queued and waiting for resources
      srun: job 2 has been allocated resources
  - run: 'srun -I9 -n1 hostname : -n1 true'
    stdout: n1
    stderr: |
      srun: job 4 queued and waiting for resources
      srun: job 4 has been allocated resources
  - run: sbatch -N4 -c4 --wrap 'sleep 12'
    stdout: Submitted batch job 6
  - advance: 5s
  - run: salloc --immediate=0 -N4 true
    stderr: |
      salloc: Pending job allocation 7
      salloc: job 7 queued and waiting for resources
      salloc: job 7 has been allocated resources
      salloc: Granted job allocation 7
      salloc: Nodes n[1-4] are ready for job
      salloc: Relinquishing job allocation 7
  - run: srun --immediate=-1 true
    stderr: 'srun: error: Invalid numeric value "-1" for immediate.'
    exit: 1
  - run: srun --immediate= true
