name: SuspendTime powers down a node that registered itself, unless a NodeSet in SuspendExcNodes has it, and a job boots it again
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
    SuspendTime=8
    SuspendTimeout=2
    SlurmctldParameters=power_save_interval=1
    NodeSet=kept Feature=kept
    SuspendExcNodes=kept
    PartitionName=p Nodes=ALL Default=YES
nodes:
  pod1: {slurmd: -Z, boot: 2s}
  pod2: {slurmd: -Z --conf Feature=kept}
steps:
  - start: pod[1-2]
  - await: {node: pod1, state: IDLE+DYNAMIC_NORM+POWERED_DOWN}
    within: 40s
  - advance: 3s
  - run: sinfo -h -N -O 'NodeList:|,StateComplete:|,CPUs:|,Features:|,Weight:|,Reason:'
    stdout: |
      pod1|idle+dynamic_norm+powered_down|1|(null)|1|none
      pod2|idle+dynamic_norm|1|kept|1|none
  - run: sbatch -w pod1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 60s
  - expect: {program: ResumeProgram, calls: [pod1]}
  - expect: {program: SuspendProgram, calls: [pod1]}
