name: A cloud node takes a changeable feature only when it boots, and loses it when it is off
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    NodeFeaturesPlugins=node_features/helpers
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    SuspendTimeout=3
    SchedulerParameters=sched_interval=3
    NodeName=c1 CPUs=2 State=CLOUD Features=amd,nps1,nps2
    PartitionName=p Nodes=ALL Default=YES
  helpers.conf: |
    Feature=nps1,nps2 Helper=/bin/true
nodes:
  c1: {boot: 3s}
steps:
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: c1    idle~   amd,nps1,nps2           amd
  - run: sbatch -C nps1 --wrap 'sleep 1'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING}
    within: 20s
  - await: {job: 1, state: COMPLETED}
    within: 60s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: c1    idle    nps1,nps2,amd           nps1,amd
  - run: sbatch -C nps2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 8s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 COMPLETED None c1
      2 PENDING Resources
  - run: scontrol power down c1
  - await: {job: 2, state: RUNNING}
    within: 90s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: c1    mix     nps1,nps2,amd           nps2,amd
  - expect: {program: RebootProgram, calls: []}
