name: With idle_on_node_suspend the drained node returns, the job boots it again, and the fault repeats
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
    GresTypes=gpu
    SuspendTime=8
    SuspendTimeout=5
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 Count=4
nodes:
  n1: {boot: 5s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch --gpus-per-node=2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING, gres: "gpu:a100(CNT:2)"}
  - await: {job: 1, state: PENDING, restarts: 1}
  - expect: {log: "gres/gpu: Count changed on node n1 (0 != 4)"}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: n1 idle+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (0 != 4)
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: n1 gpu:a100:4 gpu:a100:0
  - await: {node: n1, has: [POWERING_DOWN]}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: n1 idle+cloud+invalid_reg+powering_down gres/gpu count changed and jobs are using them (0 != 4)
  - await: {job: 1, state: CONFIGURING, restarts: 1}
  - run: sinfo -h -o %E
    stdout: none
  - await: {job: 1, state: PENDING, restarts: 2}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: n1 idle+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (0 != 4)
