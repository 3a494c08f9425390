name: "Lesson 8: tasks, CPUs and cores"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=node[1-2] Sockets=1 CoresPerSocket=2 ThreadsPerCore=2
    PartitionName=main Nodes=ALL Default=YES
steps:
  - say: |
      A task is a process, and a CPU is a hardware thread. Each node has 2 cores, so 4 CPUs.
      Six tasks may spread over nodes. One task with six CPUs may not, and is refused.
  - run: srun --ntasks=6 hostname
    contains: [node1, node2]
  - run: srun --cpus-per-task=6 hostname
    exit: 1
  - say: Jobs never share a core. One that asks for 1 CPU gets 2, and one that asks for 3 gets 4.
  - run: sbatch -N1 -w node1 --ntasks=1 --wrap 'sleep 600'
  - await: {job: 3, state: RUNNING}
  - run: sbatch -N1 -w node1 --ntasks=3 --wrap 'sleep 600'
  - await: {job: 4, reason: Resources}
  - say: So 1 + 3 tasks do not fit on 4 CPUs.
  - run: why job 4
    contains: [It asks for 3 CPUs, Job 3 holds 2 CPUs]
  - say: |
      Change and predict: give each task a core of its own. Do the six tasks still run?
        ctldsim diff --set SelectTypeParameters=CR_Core,CR_ONE_TASK_PER_CORE scenarios/lessons/08-tasks-cpus-and-cores.yaml
