name: A job shows switch{} in its lists of nodes as it was typed
known_difference: The simulator shows the nodes that the word stood for at submission
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/tree
    SchedulerParameters=max_switch_wait=600,sched_interval=2
    NodeName=n[1-6] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    SwitchName=s1 Nodes=n[4-6]
    SwitchName=s2 Nodes=n[1-3]
    SwitchName=top Switches=s[1-2]
steps:
  - run: sbatch -H -N2 -w switch{s1} --wrap true
    stdout: Submitted batch job 1
  - run: scontrol show job 1
    contains:
      - ReqNodeList=switch{s1} ExcNodeList=(null)
  - run: sbatch -H -x switchwith{n1} --wrap true
    stdout: Submitted batch job 2
  - run: scontrol show job 2
    contains:
      - ReqNodeList=(null) ExcNodeList=switchwith{n1}
