name: A job that has waited for its switches still waits after Switches=0
known_difference: Slurm keeps the verdict of its last look at the switches; the simulator starts the job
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
  - run: sbatch -N4 --switches=1@20 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - advance: 5s
  - run: scontrol update JobId=1 Switches=0
  - advance: 5s
  - run: squeue -h -o %T
    stdout: PENDING
  - run: scontrol update JobId=1 Switches=x
  - advance: 5s
  - run: squeue -h -O state,reason,reqswitch
    stdout: PENDING             Resources           0
