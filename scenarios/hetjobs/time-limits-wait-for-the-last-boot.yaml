name: No component times out while another boots, and its limit then counts anew
description: salloc's command waits for all nodes too.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=900
    SchedulerParameters=bf_interval=2
    NodeName=up1 CPUs=2
    NodeName=cloud1 CPUs=2 State=CLOUD
    PartitionName=up Nodes=up1 Default=YES SuspendTime=INFINITE
    PartitionName=cloud Nodes=cloud1
nodes:
  cloud1: {boot: 130s}
steps:
  - run: "salloc -t 1 -n1 : -p cloud -n1 srun -o ran.txt --het-group=1 sh -c 'hostname; sleep 600'"
    background: true
  - advance: 115s
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 RUNNING
      1+1 CONFIGURING
  - advance: 65s
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 RUNNING
      1+1 RUNNING
  - advance: 100s
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1+0 TIMEOUT
      1+1 TIMEOUT
  - run: cat ran.txt
    stdout: |
      cloud1
      [[..]] error: *** STEP 2.0 ON cloud1 CANCELLED AT [..] DUE TO TIME LIMIT ***
