name: A cloud node that rebooted while the controller was down is set DOWN, and its job requeued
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
    NodeName=n1 CPUs=1 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 2s}
steps:
  - run: scontrol power up n1
  - await: {node: n1, state: IDLE+CLOUD}
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 3s
  - stop: controller
  - advance: 3s
  - start: n1
  - advance: 3s
  - start: controller
  - advance: 10s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: n1 down+cloud Node unexpectedly rebooted
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: 1 PENDING 1
