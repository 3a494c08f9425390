name: Without task/cgroup or OverMemoryKill nothing limits the memory that a job takes
description: ConstrainRAMSpace alone does nothing.
slurm: "26.05"
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2] CPUs=2 RealMemory=4000
    PartitionName=p Nodes=ALL Default=YES
  cgroup.conf: |
    ConstrainRAMSpace=yes
steps:
  - run: srun --mem=100 mem-alloc 3000
    stdout: ""
    stderr: ""
    exit: 0
  - run: srun --mem=100 mem-alloc lots
    stdout: ""
    stderr: |
      mem-alloc: usage: mem-alloc MIB
      srun: error: n1: task 0: Exited with exit code 1
    exit: 1
