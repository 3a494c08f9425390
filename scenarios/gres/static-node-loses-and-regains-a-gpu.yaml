name: A static node that comes back with fewer GPUs is invalid, and its running job goes on
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu
    NodeName=n1 CPUs=4 Gres=gpu:a100:4
    NodeName=n2 CPUs=4 Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: sbatch -w n1 --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 2s
  - write: gres.conf
    text: Name=gpu Type=a100 File=/dev/nvidia[0-2]
  - restart: n[1-2]
  - advance: 6s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+drain+invalid_reg gres/gpu count reported lower than configured (3 < 4)
      n2 idle+drain+invalid_reg gres/gpu count reported lower than configured (3 < 4)
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:2(IDX:0-1)
      n2 gpu:a100:3 gpu:a100:0(IDX:N/A)
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,NodeList:'"
    stdout: 1 RUNNING 0 n1
  - expect: {job: 1, gres: "gpu:a100:2(IDX:0-1)"}
  - write: gres.conf
    text: Name=gpu Type=a100 File=/dev/nvidia[0-3]
  - restart: n[1-2]
  - advance: 6s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed+drain gres/gpu count reported lower than configured (3 < 4)
      n2 idle+drain gres/gpu count reported lower than configured (3 < 4)
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:4 gpu:a100:2(IDX:0-1)
      n2 gpu:a100:4 gpu:a100:0(IDX:N/A)
