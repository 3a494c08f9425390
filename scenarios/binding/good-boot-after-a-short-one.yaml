name: Too few GPUs drain the node before any binding, and its next boot binds as if it were the first
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SchedulerParameters=requeue_delay=5,sched_interval=3
    GresTypes=gpu
    SuspendTime=30
    SlurmctldParameters=idle_on_node_suspend
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {gres.conf: AutoDetect=nvidia, boots: [{gpus: {count: 3, type: a100}}]}
steps:
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
  - await: {node: n1, has: [DRAIN, INVALID_REG], reason: gres/gpu count reported lower than configured (3 < 4)}
  - expect: {job: 1, state: PENDING, restarts: 1}
  - expect: {no_log: Bound JobId=1}
  - await: {job: 1, state: CONFIGURING, gres: "gpu:a100(CNT:2)"}
  - await: {job: 1, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)", restarts: 1}
