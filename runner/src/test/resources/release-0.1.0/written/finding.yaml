name: 'A healthy machine is left out of service: ResumeTimeout reached'
description: |
  node1 stays DOWN+CLOUD+POWERED_DOWN with "ResumeTimeout reached".
  It is cured by a ResumeFailProgram that also runs "scontrol update nodename=$1 state=resume".
slurm: '26.05'
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu,bandwidth
    ProctrackType=proctrack/cgroup
    TaskPlugin=task/cgroup
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=10
    SuspendTimeout=100
    ResumeTimeout=100
    SlurmctldParameters=idle_on_node_suspend
    SchedulerParameters=requeue_on_resume_failure
    NodeName=node1 Feature=f1 State=CLOUD Gres=gpu:gp100:4,bandwidth:100
    NodeSet=ns1 Feature=f1
    PartitionName=primary Nodes=ALL
    PartitionName=cloud1 Nodes=ns1 OverSubscribe=YES
  gres.conf: |
    # No device files: the node discovers its own.
  cgroup.conf: |
    ConstrainDevices=yes
nodes:
  node1:
    gres.conf: |
      AutoDetect=nvidia
steps:
  - run: sbatch --partition=cloud1 --wrap 'sleep 10'
  - advance: 5s
  - say: The machine node1 vanishes.
  - stop: node1
  - say: Nothing more goes wrong, and the cluster has time to heal.
  - advance: 8h
  - expect: {node: node1, lacks: [DOWN, DRAIN]}
