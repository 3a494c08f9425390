name: With srun_exclusive_allocation, --exclusive does not imply --exact
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    LaunchParameters=srun_exclusive_allocation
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
  - run: srun --exclusive -n1 printenv SLURM_CPUS_ON_NODE
    stdout: '8'
  - run: salloc -Q -n4 srun --exclusive -n1 printenv SLURM_CPUS_ON_NODE
    stdout: '4'
