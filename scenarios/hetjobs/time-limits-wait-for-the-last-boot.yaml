name: No component times out while another boots, and its limit then counts anew
description: salloc's command waits for all nodes too.
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=900
    SchedulerParameters=bf_interval=5
    NodeName=up1 CPUs=2
    NodeName=cloud1 CPUs=2 State=CLOUD
    PartitionName=up Nodes=up1 Default=YES SuspendTime=INFINITE
    PartitionName=cloud Nodes=cloud1
nodes:
  cloud1: {boot: 5m}
steps:
  - run: "salloc -t 2 -n1 : -p cloud -n1 srun -o ran.txt --het-group=1 sh -c 'hostname; sleep 600'"
    background: true
  - advance: 4m
  - run: squeue -h -S i -o '%i %T'
    stdout: |
      1+0 RUNNING
      1+1 CONFIGURING
  - await: {job: 2, state: RUNNING}
  - await: {job: 1, state: TIMEOUT}
    after: 2m
    within: 3m
  - run: cat ran.txt
    contains: [cloud1]
