name: Every command takes the cluster's own name, or all, for --clusters
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    PriorityType=priority/multifactor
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
  - run: sbatch -M lab -H --wrap true
    stdout: Submitted batch job 1 on cluster lab
  - run: sbatch -M all -H --parsable --wrap true
    stdout: 2;lab
  - run: SLURM_CLUSTERS=lab sbatch -H --wrap true
    stdout: Submitted batch job 3 on cluster lab
  - run: srun -M lab hostname
    stdout: n1
  - run: salloc -Q --clusters=lab true
  - run: squeue -M lab -S i -o %i
    stdout: |
      CLUSTER: lab
      JOBID
      1
      2
      3
  - run: SLURM_CLUSTERS=LAB squeue -h -S i -o %i
    stdout: |
      1
      2
      3
  - run: sinfo -M lab
    stdout: |
      CLUSTER: lab
      PARTITION AVAIL  TIMELIMIT  NODES  STATE NODELIST
      main*        up   infinite      3   idle n[1-3]
  - run: sinfo -M all -h
    stdout: main*        up   infinite      3   idle n[1-3]
  - run: sprio -M lab -o %i
    stdout: JOBID
  - run: scontrol -M all uhold 1
  - run: scancel -M lab 1
  - run: sbatch -M lab --test-only --wrap true
    stderr: 'sbatch: Job 6 to start at [..] on cluster lab a using 2 processors on nodes n1 in partition main'
