name: "Lesson B: an array is many jobs from one script"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=node1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  sample.sh: |
    #!/bin/sh
    echo "working on sample $SLURM_ARRAY_TASK_ID"
    sleep 300
steps:
  - say: One sbatch makes six tasks, which differ only in SLURM_ARRAY_TASK_ID. The %3 lets three run at a time.
  - run: sbatch --array=1-6%3 sample.sh
  - advance: 10s
  - say: |
      Each task that starts becomes a job of its own. Those that wait share one line.
      A CPU is free, so it is the %3 that holds them back.
  - run: squeue -h -o '%i %T %r'
    contains: ["1_[4-6%3] PENDING JobArrayTaskLimit", 1_3 RUNNING]
  - run: cat slurm-1_2.out
    contains: working on sample 2
  - say: A task is named by its array and its index. The plain id 1 would mean all of them.
  - run: scancel 1_5
  - advance: 11m
  - run: squeue -h -t all -o '%i %T' -j 1_6
    contains: 1_6 COMPLETED
  - say: |
      Change and predict: give the node two CPUs. What do the tasks wait for now, and how many rounds do they take?
        ctldsim diff --set NodeName.node1.CPUs=2 scenarios/lessons/00b-arrays.yaml
