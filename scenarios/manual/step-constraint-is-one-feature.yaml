name: A step's constraint is one feature, unless it repeats the job's
description: A step whose job has too few nodes with the feature waits.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a
    NodeName=n3 Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a,b
    PartitionName=main Nodes=ALL Default=YES
    GresTypes=gpu
    ClusterName=lab
    Licenses=cad:4,mat:2
    DefMemPerCPU=100
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: salloc -Q -N3 srun -N1 -n1 -C b hostname
    stdout: n3
  - run: salloc -Q -N3 srun -I2 -C b hostname
    stderr: 'srun: error: Unable to create step for job 2: Requested nodes are busy'
    exit: 1
  - run: salloc -Q -N3 srun -N1 -n1 -C 'a&b' hostname
    stderr: 'srun: error: Unable to create step for job 3: Invalid feature specification'
    exit: 1
  - run: salloc -Q -N3 srun -N1 -n1 -C zz hostname
    stderr: 'srun: error: Unable to create step for job 4: Invalid feature specification'
    exit: 1
  - run: salloc -Q -C 'a&b' srun -C 'a&b' hostname
    stdout: n3
