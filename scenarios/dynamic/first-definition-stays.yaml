name: A node that registers itself again keeps its first definition, until it is deleted
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    ReturnToService=2
    PartitionName=p Nodes=ALL Default=YES
nodes:
  pod1:
    slurmd: -Z
    boots:
      - {slurmd: -Z --conf Feature=old, cores: 2}
      - {slurmd: -Z --conf 'Feature=new Weight=5', cores: 4}
steps:
  - start: pod1
  - await: {node: pod1, state: IDLE+DYNAMIC_NORM}
    within: 20s
  - stop: pod1
  - advance: 2s
  - start: pod1
  - advance: 6s
  - run: sinfo -h -N -O 'NodeList:|,StateComplete:|,CPUs:|,Features:|,Weight:|,Reason:'
    stdout: pod1|idle+dynamic_norm|2|old|1|none
  - run: scontrol delete NodeName=pod1
  - restart: pod1
  - await: {node: pod1, state: IDLE+DYNAMIC_NORM}
    within: 20s
  - run: sinfo -h -N -O 'NodeList:|,StateComplete:|,CPUs:|,Features:|,Weight:|,Reason:'
    stdout: pod1|idle+dynamic_norm|4|new|5|none
