name: DefMemPerCPU lets small jobs share a node, but only in place of DefMemPerNode and not beside it
description: CPUs alone, the cure for cpus-reset, gives the node as many CPUs as it says.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    DefMemPerNode=0
    DefMemPerCPU=1000
    NodeName=n1 CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - expect: {log: "DefMemPerCPU ignored, since it's mutually exclusive with DefMemPerNode"}
  - write: slurm.conf
    text: |
      DefMemPerCPU=1000
      NodeName=n1 CPUs=4 RealMemory=4000
      PartitionName=main Nodes=ALL Default=YES
  - restart: n1
  - restart: controller
  - run: sbatch -a 1-4 -n1 --wrap 'sleep 600'
  - await: sinfo -h -o %C
    stdout: 4/0/0/4
    within: 60s
