name: A dynamic node that is lost goes DOWN and stays listed, and its reboot is unexpected
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    SlurmdTimeout=12
    ReturnToService=1
    PartitionName=p Nodes=ALL Default=YES
nodes:
  pod[1-2]: {slurmd: -Z}
steps:
  - start: pod[1-2]
  - await: sinfo -h -o '%D %T'
    stdout: 2 idle
    within: 20s
  - advance: 3s
  - stop: pod[1-2]
  - advance: 2s
  - start: pod2
  - await: {node: pod1, has: [DOWN, NOT_RESPONDING]}
    within: 60s
  - run: sinfo -h -N -O 'NodeList:|,StateComplete:|,CPUs:|,Features:|,Weight:|,Reason:'
    stdout: |
      pod1|down+dynamic_norm+not_responding|1|(null)|1|Not responding
      pod2|down+dynamic_norm|1|(null)|1|Node unexpectedly rebooted
