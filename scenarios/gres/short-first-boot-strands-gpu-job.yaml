name: With AutoDetect, a cloud node that first boots with 3 of 4 GPUs leaves a 4-GPU job waiting
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=10
    SuspendTimeout=3
    ReturnToService=2
    SlurmctldParameters=idle_on_node_suspend
    SchedulerParameters=requeue_delay=3,sched_interval=3
    NodeName=c1 CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    AutoDetect=nvidia
nodes:
  c1:
    boot: 3s
    boots: [gpus: {count: 3, type: a100}]
steps:
  - run: sbatch --gres=gpu:4 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {node: c1, has: [INVALID_REG]}
    within: 30s
  - await: {node: c1, has: [POWERED_DOWN]}
    within: 70s
  - advance: 70s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: 1 PENDING BadConstraints
  - run: sinfo -h -N -o '%N %T %G'
    stdout: c1 idle~ gpu:a100:3
  - expect: {program: ResumeProgram, calls: [c1]}
