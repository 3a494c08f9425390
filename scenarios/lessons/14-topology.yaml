name: "Lesson 14: a tree of switches keeps a job's nodes close"
tags: [lesson]
files:
  slurm.conf: |
    TopologyPlugin=topology/tree
    SchedulerParameters=max_switch_wait=3600
    NodeName=n[1-8] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=left Nodes=n[1-5]
    SwitchName=right Nodes=n[6-8]
    SwitchName=top Switches=left,right
steps:
  - say: Five nodes hang on one switch and three on another. A job gets the smallest switch that holds it.
  - run: sbatch --nodes=2 --time=60 --wrap 'sleep 1800'
  - await: squeue --noheader --jobs=1 --format=%N
    stdout: n[6-7]
  - say: That has kept the large switch whole, for a job that needs it.
  - run: sbatch --nodes=4 --time=60 --wrap 'sleep 1200'
  - await: squeue --noheader --jobs=2 --format=%N
    stdout: n[1-4]
  - say: Two nodes are free, one on each switch. With --switches=1@30 a job waits up to 30 minutes for better ones.
  - run: sbatch --nodes=2 --switches=1@30 --time=60 --wrap 'sleep 600'
  - await: {job: 3, reason: Resources}
  - run: why job 3
    contains: ["left,right", --switches=1]
  - await: {job: 3, state: RUNNING}
    within: 25m
  - run: squeue --noheader --jobs=3 --format=%N
    stdout: n[1-2]
  - say: |
      Change and predict: the site allows a wait of five minutes, which is Slurm's default. When and where does job 3 start?
        ctldsim diff --set SchedulerParameters=max_switch_wait=300 scenarios/lessons/14-topology.yaml
