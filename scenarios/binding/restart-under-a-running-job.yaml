name: After a restart or a reconfigure the node stays healthy, and its job keeps its devices
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch --gres=gpu:2 --wrap 'sleep 600'
  - await: {job: 1, state: RUNNING}
  - run: sbatch --gres=gpu:1 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
  - restart: controller
  - await: {job: 2, state: RUNNING, gres: "gpu:a100:1(IDX:2)"}
  - run: sbatch --gres=gpu:1 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
  - run: scontrol reconfigure
  - await: {job: 3, state: RUNNING, gres: "gpu:a100:1(IDX:3)"}
  - run: cat slurm-3.out
    stdout: 3 1 unset
  - expect: {job: 1, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)", restarts: 0}
  - expect: {node: n1, state: MIXED+CLOUD}
  - expect: {no_log: Count changed}
