name: A reconfigure that changes the number of GPUs requeues the jobs that hold some
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu
    NodeName=n[1-2] CPUs=4 Gres=gpu:a100:2
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-3]
nodes:
  n[1-2]: {gpus: {count: 4, type: a100}}
steps:
  - run: sbatch -w n1 --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 2s
  - write: slurm.conf
    text: |
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      GresTypes=gpu
      NodeName=n[1-2] CPUs=4 Gres=gpu:a100:4
      PartitionName=p Nodes=ALL Default=YES
  - run: scontrol reconfigure
  - advance: 10s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle none
      n2 idle none
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:0(IDX:N/A)
      n2 gpu:a100:4 gpu:a100:0(IDX:N/A)
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: 1 PENDING 1 0:0 BeginTime
  - run: sbatch -w n2 --gres=gpu:4 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - advance: 5s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:0(IDX:N/A)
      n2 gpu:a100:4 gpu:a100:4(IDX:0-3)
