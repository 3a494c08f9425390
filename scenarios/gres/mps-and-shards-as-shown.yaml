name: What a node and a job show of MPS, and of shards beside a GPU that is held whole
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=gpu,mps,shard
    NodeName=n1 CPUs=8 Gres=gpu:a100:2,mps:200
    NodeName=n2 CPUs=8 Gres=gpu:a100:2,shard:a100:6
    NodeName=n3 CPUs=8 Gres=gpu:t4:1,gpu:a100:2,shard:t4:2,shard:a100:8
    NodeName=n4 CPUs=8 Gres=gpu:2,shard:8
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    NodeName=n[1-2] Name=gpu Type=a100 File=/dev/nvidia[0-1]
    NodeName=n1 Name=mps Count=200
    NodeName=n2 Name=shard Type=a100 Count=2 File=/dev/nvidia0
    NodeName=n2 Name=shard Type=a100 Count=4 File=/dev/nvidia1
    NodeName=n3 Name=gpu Type=t4 File=/dev/nvidia0
    NodeName=n3 Name=gpu Type=a100 File=/dev/nvidia[1-2]
    NodeName=n3 Name=shard Type=t4 Count=2 File=/dev/nvidia0
    NodeName=n3 Name=shard Type=a100 Count=8 File=/dev/nvidia[1-2]
    NodeName=n4 Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:2,mps:a100:200 gpu:a100:0(IDX:N/A),mps:a100:0(0/100,0/100)
      n2 gpu:a100:2,shard:a100:6 gpu:a100:0(IDX:N/A),shard:a100:0(0/2,0/4)
      n3 gpu:t4:1,gpu:a100:2,shard:t4:2,shard:a100:8 gpu:t4:0(IDX:N/A),gpu:a100:0(IDX:N/A),shard:t4:0(0/2),shard:a100:0(0/4,0/4)
      n4 gpu:2,shard:8 gpu:0(IDX:N/A),shard:0(0/4,0/4)
  - run: sbatch -w n1 --gres=mps:50 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -w n1 --gres=gpu:1 --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -w n2 --gres=shard:3 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -w n2 --gres=gpu:1 --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -w n3 --gres=shard:a100:3 --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch -w n3 --gres=shard:1 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - run: sbatch -w n3 --gres=shard:3 --wrap 'sleep 600'
    stdout: Submitted batch job 7
  - run: sbatch -w n4 --gres=gpu:1 --wrap 'sleep 600'
    stdout: Submitted batch job 8
  - run: sbatch -w n4 --gres=shard:2 --wrap 'sleep 600'
    stdout: Submitted batch job 9
  - run: sbatch -w n4 --gres=gpu:1 --wrap 'sleep 600'
    stdout: Submitted batch job 10
  - advance: 5s
  - run: "sinfo -h -N -O 'NodeList: ,Gres: ,GresUsed:'"
    stdout: |
      n1 gpu:a100:2,mps:a100:200 gpu:a100:1(IDX:1),mps:a100:50(50/100,-/100)
      n2 gpu:a100:2,shard:a100:6 gpu:a100:1(IDX:0),shard:a100:3(-/2,3/4)
      n3 gpu:t4:1,gpu:a100:2,shard:t4:2,shard:a100:8 gpu:t4:0(IDX:N/A),gpu:a100:0(IDX:N/A),shard:t4:1(1/2),shard:a100:6(3/4,3/4)
      n4 gpu:2,shard:8 gpu:1(IDX:0),shard:2(-/4,2/4)
  - run: scontrol -d show job
    contains:
      - JOB_GRES=mps:50
      - Nodes=n1 [..] GRES=mps:50(50/100,0/100)
      - TresPerNode=gres/mps:50
      - JOB_GRES=gpu:a100:1
      - Nodes=n1 [..] GRES=gpu:a100:1(IDX:1)
      - TresPerNode=gres/gpu:1
      - JOB_GRES=shard:a100:3
      - Nodes=n2 [..] GRES=shard:a100:3(0/2,3/4)
      - TresPerNode=gres/shard:3
      - Nodes=n2 [..] GRES=gpu:a100:1(IDX:0)
      - Nodes=n3 [..] GRES=shard:a100:3(0/2,3/4,0/4)
      - TresPerNode=gres/shard:a100:3
      - JOB_GRES=shard:t4:1,shard:a100:0
      - Nodes=n3 [..] GRES=shard:t4:1(1/2,0/4,0/4),shard:a100:0(0/2,0/4,0/4)
      - TresPerNode=gres/shard:1
      - JOB_GRES=shard:t4:0,shard:a100:3
      - Nodes=n3 [..] GRES=shard:t4:0(0/2,0/4,0/4),shard:a100:3(0/2,0/4,3/4)
      - JOB_GRES=gpu:1
      - Nodes=n4 [..] GRES=gpu:1(IDX:0)
      - JOB_GRES=shard:2
      - Nodes=n4 [..] GRES=shard:2(0/4,2/4)
      - TresPerNode=gres/shard:2
