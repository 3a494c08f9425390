name: A count also binds when the controller's own gres.conf says AutoDetect, and a later boot needs no binding
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=30
    NodeName=n1 CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    AutoDetect=nvidia
steps:
  - run: sbatch --gres=gpu:2 --wrap 'echo ${CUDA_VISIBLE_DEVICES:-unset} ${SLURM_GPUS_ON_NODE:-unset} ${SLURM_SHARDS_ON_NODE:-unset}; sleep 600'
  - await: {job: 1, state: CONFIGURING, gres: "gpu:a100(CNT:2)"}
  - await: {job: 1, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)"}
  - run: cat slurm-1.out
    stdout: 0,1 2 unset
  - run: scancel 1
  - await: {node: n1, has: [POWERED_DOWN]}
  - run: sbatch --gres=gpu:3 --wrap 'sleep 600'
  - await: {job: 2, state: CONFIGURING, gres: "gpu:a100:3(IDX:0-2)"}
  - await: {job: 2, state: RUNNING}
  - expect: {no_log: Bound JobId=2}
  - expect: {no_log: Count changed}
