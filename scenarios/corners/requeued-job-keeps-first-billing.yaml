name: A requeued job is billed as in its first run
description: The billing is worked out once. A job that is requeued after its end also goes on showing the TRES that it had.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1,requeue_delay=1
    DefMemPerCPU=100
    NodeName=n1 Sockets=1 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=8000
    NodeName=n2 CPUs=4 RealMemory=8000 Weight=5
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -c3 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - advance: 3s
  - run: squeue -h -t all -S i -O 'JobID:|,State:|,NodeList:|,tres-alloc:'
    stdout: 1|RUNNING|n1|cpu=4,mem=400M,node=1,billing=4
  - run: scancel 1
  - advance: 3s
  - run: scontrol requeuehold 1
  - run: squeue -h -t all -S i -O 'JobID:|,State:|,NodeList:|,tres-alloc:'
    stdout: 1|PENDING||cpu=4,mem=400M,node=1,billing=4
  - run: scontrol update NodeName=n1 State=DRAIN Reason=repair
  - run: scontrol release 1
  - advance: 6s
  - run: squeue -h -t all -S i -O 'JobID:|,State:|,NodeList:|,tres-alloc:'
    stdout: 1|RUNNING|n2|cpu=3,mem=300M,node=1,billing=4
