name: CPU-only jobs and file-less GRES do not trigger the fault, and a restart during the boot does not avert it
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu,bw
    SuspendTime=600
    NodeName=n[1-4] CPUs=4 State=CLOUD Gres=gpu:a100:4,bw:10
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-4]: {boot: 15s, gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch -w n1 --gres=bw:5 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --gres=gpu:a100:1 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n3 --exclusive --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -w n4 --gpus=2 --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - await: {node: n4, has: [POWERING_UP]}
  - advance: 1s
  - restart: controller
  - await: {job: 4, restarts: 1}
  - advance: 4s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+cloud none
      n2 idle+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (0 != 4)
      n3 idle+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (0 != 4)
      n4 idle+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (0 != 4)
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4,bw:10 gpu:a100:0(IDX:N/A),bw:5
      n2 gpu:a100:4,bw:10 gpu:a100:0,bw:0
      n3 gpu:a100:4,bw:10 gpu:a100:0,bw:0
      n4 gpu:a100:4,bw:10 gpu:a100:0,bw:0
  - await: {job: 1, state: RUNNING, gres: "bw(CNT:5)"}
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: |
      1 RUNNING 0 0:0 None
      2 PENDING 1 0:0 BeginTime
      3 PENDING 1 0:0 BeginTime
      4 PENDING 1 0:0 BeginTime
