name: A cloud node that once had too few GPUs keeps that count, so its next good boot under a job is a change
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
    SuspendTimeout=3
    NodeName=n[1-3] CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    NodeName=n[1-2] Name=gpu Type=a100 File=/dev/nvidia[0-3]
    NodeName=n3 AutoDetect=nvidia
nodes:
  n[1-3]: {boot: 6s, gres.conf: AutoDetect=nvidia, boots: [gpus: {count: 3, type: a100}]}
steps:
  - run: scontrol power up n1
  - run: sbatch -w n2 --gres=gpu:2 --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n3 --gres=gpu:2 --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: sinfo -h -N -o '%N %t'
    stdout: |
      n1 inval
      n2 inval
      n3 inval
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+drain+invalid_reg gres/gpu count reported lower than configured (3 < 4)
      n2 idle+cloud+drain+invalid_reg gres/gpu count reported lower than configured (3 < 4)
      n3 idle+cloud+drain+invalid_reg gres/gpu count reported lower than configured (3 < 4)
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:3 gpu:a100:0(IDX:N/A)
      n2 gpu:a100:4 gpu:a100:0(IDX:N/A)
      n3 gpu:a100:3 gpu:a100:0(IDX:N/A)
  - await: sinfo -h -N -o '%N %t'
    stdout: |
      n1 idle~
      n2 idle~
      n3 idle~
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:3 gpu:a100:0(IDX:N/A)
      n2 gpu:a100:4 gpu:a100:0(IDX:N/A)
      n3 gpu:a100:3 gpu:a100:0(IDX:N/A)
  - run: sbatch -w n1 --gres=gpu:2 --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -w n2 --gres=gpu:2 --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -w n3 --gres=gpu:2 --no-requeue --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - await: {job: 5, state: CONFIGURING}
  - advance: 11s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (3 != 4)
      n2 mixed+cloud none
      n3 idle+cloud+drain+invalid_reg gres/gpu count changed and jobs are using them (3 != 4)
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:3 gpu:a100:0(IDX:N/A)
      n2 gpu:a100:4 gpu:a100:2(IDX:0-1)
      n3 gpu:a100:3 gpu:a100:0(IDX:N/A)
