name: A job that waits for its node to boot is cancelled when it is preempted
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PreemptType=preempt/partition_prio
    PreemptMode=CANCEL
    GresTypes=gpu
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=c1 CPUs=8 State=CLOUD Gres=gpu:a100:4
    PartitionName=low Nodes=ALL Default=YES
    PartitionName=high Nodes=ALL PriorityTier=2
nodes:
  c1:
    boot: 25s
    gres.conf: Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: sbatch -t 60 --gres=gpu:4 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 CONFIGURING
    within: 20s
  - advance: 3s
  - run: sbatch -t 60 -p high --gres=gpu:2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - await: squeue -h -t all -j 1 -o %T
    stdout: CANCELLED
    within: 20s
