name: A request is shown as it was typed, beside a partition's defaults for each GPU
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    GresTypes=gpu,disk,bandwidth
    NodeName=n[1-4] CPUs=32 RealMemory=100000 Gres=gpu:v100:4,disk:4G,bandwidth:lustre:100
    DefMemPerCPU=100
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=d Nodes=n4 DefCpuPerGPU=4 DefMemPerGPU=8000
  gres.conf: |
    Name=gpu Type=v100 File=/dev/nvidia[0-3]
steps:
  - run: sbatch --gres=disk:1k,gpu:2,bandwidth:10 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch --gpus=6 --mem-per-gpu=10G --cpus-per-gpu=3 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -n2 --gpus-per-task=v100:1 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -p d --gres=gpu:2 --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -p d --gres=gpu -c2 --mem=500 --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch --gres=gpu:0 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - run: sbatch -N2 --ntasks-per-node=1 --gpus-per-task=1 -H --wrap 'sleep 600'
    stdout: Submitted batch job 7
  - run: sbatch --gpus-per-socket=1 --sockets-per-node=1 -H --wrap 'sleep 600'
    stdout: Submitted batch job 8
  - run: sbatch --gpus-per-node=v100:1 --gres=disk:1g --wrap 'sleep 600'
    stdout: Submitted batch job 9
  - advance: 5s
  - run: scontrol -d show job
    contains:
      - JOB_GRES=disk:1024,gpu:v100:2,bandwidth:lustre:10
      - TresPerNode=gres/disk:1k,gres/gpu:2,gres/bandwidth:10
      - JOB_GRES=gpu:v100:6
      - CpusPerTres=gres/gpu:3
      - MemPerTres=gres/gpu:10240
      - TresPerJob=gres/gpu:6
      - JOB_GRES=gpu:v100:2
      - TresBind=gres/gpu:per_task:1
      - TresPerTask=gres/gpu:v100=1
      - CpusPerTres=gpu:4
      - MemPerTres=gpu:8000
      - TresPerNode=gres/gpu:2
      - JOB_GRES=gpu:v100:1
      - TresPerNode=gres/gpu
      - TresPerTask=cpu=2
      - JOB_GRES=(null)
      - TresPerNode=gres/gpu:0
      - TresPerTask=gres/gpu=1
      - TresPerSocket=gres/gpu:1
      - JOB_GRES=gpu:v100:1,disk:1073741824
      - TresPerNode=gres/gpu:v100:1,gres/disk:1g
