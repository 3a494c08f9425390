name: An exclusive job with one thread to a core pays memory for the wrong node's threads
description: The CPUs of the nodes with more threads are multiplied up again, but the factors go to the job's first nodes, whichever those are.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SchedulerParameters=sched_interval=1,bf_interval=1
    SelectTypeParameters=CR_Core_Memory
    DefMemPerCPU=1000
    NodeName=n[1,4,5] Sockets=1 CoresPerSocket=4 ThreadsPerCore=1 RealMemory=64000
    NodeName=n[2,3,6,7] Sockets=1 CoresPerSocket=6 ThreadsPerCore=2 RealMemory=64000
    PartitionName=main Nodes=n[1-7] Default=YES
steps:
  - advance: 2s
  - run: sbatch -N2 -w n[1-2] --exclusive --hint=nomultithread --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch -N2 -w n[3-4] --exclusive --threads-per-core=1 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch -N3 -w n[5-7] --exclusive --threads-per-core=1 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - advance: 4s
  - run: sinfo -h -N -O 'NodeList:|,CPUsState:|,AllocMem:'
    stdout: |
      n1|4/0/0/4|8000
      n2|12/0/0/12|3000
      n3|12/0/0/12|6000
      n4|4/0/0/4|4000
      n5|4/0/0/4|8000
      n6|12/0/0/12|6000
      n7|12/0/0/12|3000
