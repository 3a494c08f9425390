name: "Lesson D: memory is asked for, counted and enforced"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core_Memory
    TaskPlugin=task/cgroup
    NodeName=node1 CPUs=8 RealMemory=16000
    PartitionName=main Nodes=ALL Default=YES
  cgroup.conf: |
    ConstrainRAMSpace=yes
steps:
  - say: |
      Under CR_Core_Memory the controller counts memory as it counts CPUs. This site sets no default,
      so a job that names no amount gets all of its node's.
  - run: sbatch --wrap 'sleep 300'
  - run: sbatch --mem=2G --wrap 'sleep 300'
  - advance: 10s
  - say: Seven CPUs are idle, and job 2 waits all the same.
  - expect: {job: 2, state: PENDING, reason: Resources}
  - run: why job 2
    contains: memory
  - say: A request that no node could ever meet is refused at once.
  - run: sbatch --mem=20G --wrap 'sleep 300'
    exit: 1
    stderr_contains: Memory specification can not be satisfied
  - await: {job: 2, state: COMPLETED}
    within: 15m
  - say: |
      The controller never looks at what a job really uses. The node's cgroup does, and kills a process that takes
      more than was asked for. In a scenario, mem-alloc takes so many MiB.
  - run: sbatch -J greedy --mem=2G --wrap 'mem-alloc 3000'
  - advance: 1m
  - run: squeue -h -t all -n greedy -o '%T'
    contains: OUT_OF_MEMORY
  - say: |
      Change and predict: give the site a default of 2,000 MiB for each CPU. When does job 2 start?
        ctldsim diff --set DefMemPerCPU=2000 scenarios/lessons/00d-memory.yaml
