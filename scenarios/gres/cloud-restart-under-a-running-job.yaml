name: After a restart, an up cloud node with a GPU job is drained, the job keeps its indices, and a count shows as none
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
    NodeName=n[1-3] CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-3]: {boot: 3s, gres.conf: AutoDetect=nvidia}
  n3: {boot: never}
steps:
  - run: scontrol power up n[1-2]
  - await: sinfo -h -N -o '%N %t'
    stdout: |
      n1 idle
      n2 idle
      n3 idle~
  - run: sbatch -w n1 --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 2s
  - restart: controller
  - await: {node: n1, has: [DRAIN]}
    within: 10s
  - advance: 2s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (0 != 4)
      n2 idle+cloud none
      n3 idle+cloud+powered_down none
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:2
      n2 gpu:a100:4 gpu:a100:0(IDX:N/A)
      n3 gpu:a100:4 gpu:a100:0
  - run: sbatch -w n3 --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n2 --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - advance: 5s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:2
      n2 gpu:a100:4 gpu:a100:2(IDX:0-1)
      n3 gpu:a100:4 gpu:a100:0
  - run: scontrol -d show job
    contains:
      - JOB_GRES=gpu:a100:2
      - Nodes=n1 [..] GRES=gpu:a100:2(IDX:0-1)
      - TresPerNode=gres/gpu:2
      - JOB_GRES=gpu:a100:0
      - Nodes=n3 [..] GRES=gpu:a100:0(IDX:)
      - Nodes=n2 [..] GRES=gpu:a100:2(IDX:0-1)
  - run: scancel 1
  - advance: 3s
  - restart: n1
  - advance: 4s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+drain gres/gpu count changed and jobs are using them (0 != 4)
      n2 mixed+cloud none
      n3 mixed+cloud+not_responding+powering_up none
