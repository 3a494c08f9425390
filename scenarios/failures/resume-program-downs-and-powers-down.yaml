name: A ResumeProgram that sets DOWN and then POWER_DOWN does not wait for ResumeTimeout
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=600
    SuspendTimeout=4
    ResumeTimeout=300
    NodeName=n1 CPUs=1 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: never}
programs:
  ResumeProgram: scontrol update NodeName=$1 State=DOWN Reason=InsufficientCapacity; scontrol update NodeName=$1 State=POWER_DOWN
steps:
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: PENDING, restarts: 1}
  - await: {node: n1, has: [DOWN, POWERED_DOWN]}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: n1 down+cloud+powered_down InsufficientCapacity
  - expect: {program: SuspendProgram, calls: [n1]}
