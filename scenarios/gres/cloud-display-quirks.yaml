name: A count of typed GPUs that was not asked for per node is not shown, though it is held
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    ResumeTimeout=300
    NodeName=n[1-4] CPUs=4 State=CLOUD Gres=gpu:a100:4
    NodeName=u1 CPUs=4 State=CLOUD Gres=gpu:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-4],u1: {boot: never}
steps:
  - run: sbatch -w n1 --gpus=2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --gpus=a100:2 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n3 -n2 --gpus-per-task=1 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -w n4 --exclusive --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -w u1 --gpus=2 --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch -w n1 --gres=gpu:3 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - run: sbatch -w n1 --gpus-per-node=1 --wrap 'sleep 600'
    stdout: Submitted batch job 7
  - advance: 6s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:0
      n2 gpu:a100:4 gpu:a100:0
      n3 gpu:a100:4 gpu:a100:0
      n4 gpu:a100:4 gpu:a100:4
      u1 gpu:4 gpu:2
  - run: scontrol -d show job
    contains:
      - JOB_GRES=gpu:a100:0
      - Nodes=n1 [..] GRES=(null)
      - TresPerJob=gres/gpu:2
      - Nodes=n2 [..] GRES=(null)
      - TresPerJob=gres/gpu:a100:2
      - Nodes=n3 [..] GRES=(null)
      - TresBind=gres/gpu:per_task:1
      - TresPerTask=gres/gpu=1
      - JOB_GRES=gpu:a100:4
      - Nodes=n4 [..] GRES=gpu:a100(CNT:4)
      - JOB_GRES=gpu:2
      - Nodes=u1 [..] GRES=gpu(CNT:2)
      - TresPerNode=gres/gpu:3
      - TresPerNode=gres/gpu:1
  - write: gres.conf
    text: NodeName=u1 Name=gpu File=/dev/nvidia[0-3]
