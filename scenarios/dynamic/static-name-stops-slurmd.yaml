name: slurmd -Z does not start under the name of a node in slurm.conf
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=c1 CPUs=2 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  c1: {slurmd: -Z --conf Feature=x}
steps:
  - start: c1
  - advance: 6s
  - run: sinfo -h -N -O 'NodeList:|,StateComplete:|,CPUs:|,Features:|,Weight:|,Reason:'
    stdout: c1|idle+cloud+powered_down|2|(null)|1|none
