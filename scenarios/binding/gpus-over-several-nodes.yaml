name: The count on each node is what selection gave it, and the job runs when the last has bound
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    ResumeTimeout=300
    NodeName=n[1-2] CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boot: 100s, gres.conf: AutoDetect=nvidia}
  n2: {boot: 20s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch --gpus=6 --wrap 'srun -l printenv CUDA_VISIBLE_DEVICES; sleep 600'
  - await: {log: Bound JobId=1 GRES in place on node n2}
  - advance: 40s
  - expect: {job: 1, state: CONFIGURING}
  - run: scontrol -d show job 1
    contains: ["JOB_GRES=gpu:a100:6", "Nodes=n1 [..] GRES=gpu:a100(CNT:4)", "Nodes=n2 [..] GRES=gpu:a100:2(IDX:0-1)"]
  - await: {job: 1, state: RUNNING, history: [PENDING, CONFIGURING, RUNNING]}
  - run: cat slurm-1.out
    stdout: |
      0: 0,1,2,3
      1: 0,1
