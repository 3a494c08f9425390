name: "Lesson 9: backfill lets a job overtake if it delays nobody"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    NodeName=node[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - say: Job 1 has one node for up to an hour. Job 2 needs both, so node2 stands idle.
  - run: sbatch -N1 -n4 --time=60 --wrap 'sleep 3000'
  - run: sbatch -N2 -n8 --time=60 --wrap 'sleep 600'
  - advance: 30s
  - expect: {node: node2, has: [PLANNED]}
  - run: why job 2
    contains: Backfill plans its start
  - say: Two small jobs do the same ten minutes of work. One asks for 2 hours, one for 15 minutes.
  - run: sbatch -n2 --time=120 --wrap 'sleep 600'
  - run: sbatch -n2 --time=15 --wrap 'sleep 600'
  - say: Backfill knows only limits. Job 4 is sure to end before job 2's planned start, and job 3 is not.
  - advance: 30s
  - expect: {job: 4, state: RUNNING}
  - run: why job 4
    contains: by backfill
  - run: why job 3
    contains: [is PENDING (Priority), "Ahead of it: job 2"]
  - advance: 75m
  - expect: {job: 3, state: COMPLETED}
  - say: |
      Change and predict: without backfill, when does job 4 start? Does job 2 start any sooner?
        ctldsim diff --set SchedulerType=sched/builtin scenarios/lessons/09-backfill.yaml
