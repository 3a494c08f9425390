name: With the lines that check offers for count-only-gres, the first job on a cloud node gets its GPU
description: >
  On node c they replace its AutoDetect=nvml. Node d has shards, with which
  slurmctld did not start.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    GresTypes=gpu,shard
    ResumeProgram=/opt/resume
    SuspendProgram=/opt/suspend
    SuspendTime=600
    ResumeTimeout=600
    NodeName=a,c State=CLOUD Gres=gpu:a100:2
    NodeName=d State=CLOUD Gres=gpu:a100:1,shard:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    NodeName=a Name=gpu Type=a100 File=/dev/nvidia[0-1]
    NodeName=c AutoDetect=off Name=gpu Type=a100 File=/dev/nvidia[0-1]
    NodeName=d Name=gpu Type=a100 File=/dev/nvidia0
nodes:
  a,c,d: {boot: 3s}
steps:
  - run: sbatch -w a --gres=gpu:1 -o a.out --wrap 'echo $CUDA_VISIBLE_DEVICES'
  - run: sbatch -w c --gres=gpu:2 -o c.out --wrap 'echo $CUDA_VISIBLE_DEVICES'
  - run: sbatch -w d --gres=shard:1 -o d.out --wrap 'echo $CUDA_VISIBLE_DEVICES'
  - await: cat a.out c.out d.out
    stdout: |
      0
      0,1
      0
    within: 120s
  - run: sinfo -h -t drain -o %N
    stdout: ""
