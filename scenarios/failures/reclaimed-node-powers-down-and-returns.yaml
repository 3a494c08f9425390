name: A reclaimed cloud node goes DOWN, powers down after SuspendTime, and with idle_on_node_suspend takes its job again
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SchedulerParameters=requeue_delay=5,sched_interval=3
    SlurmctldParameters=idle_on_node_suspend,power_save_interval=2
    SlurmdTimeout=12
    SuspendTime=15
    SuspendTimeout=4
    NodeName=n1 CPUs=2 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 2s}
steps:
  - run: scontrol power up n1
  - await: {node: n1, state: IDLE+CLOUD}
  - run: sbatch --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 2s
  - stop: n1
  - await: {node: n1, state: MIXED+CLOUD+NOT_RESPONDING}
    after: 8s
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: 1 RUNNING 0 n1
  - await: {node: n1, state: DOWN+CLOUD+NOT_RESPONDING, reason: Not responding}
    after: 8s
  - await: {node: n1, has: [POWERING_DOWN]}
    after: 10s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: n1 idle+cloud+powering_down Not responding
  - await: {job: 1, state: CONFIGURING, restarts: 1}
