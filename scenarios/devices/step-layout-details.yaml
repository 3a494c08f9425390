name: scontrol show step gives what each step asked for, inherited and holds
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    DefMemPerCPU=100
    GresTypes=gpu
    NodeName=n1 Sockets=1 CoresPerSocket=8 ThreadsPerCore=2 RealMemory=8000 Gres=gpu:a100:4
    PartitionName=main Nodes=ALL Default=YES
  gres.conf: |
    Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: sbatch -n16 --gres=gpu:4 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: srun --jobid=1 --overlap -n2 sleep 600
    background: true
  - advance: 1s
  - run: srun --jobid=1 --exact -n1 --gpus=1 --mem-per-cpu=50 sleep 600
    background: true
  - advance: 1s
  - run: srun --jobid=1 -n1 -c3 --gpus-per-task=1 --mem=200 sleep 600
    background: true
  - advance: 1s
  - run: srun --jobid=1 -n1 --gres=gpu:1 --cpus-per-gpu=4 --mem-per-gpu=300 sleep 600
    background: true
  - advance: 1s
  - run: srun --jobid=1 -n2 --exact --gres=none --hint=nomultithread sleep 600
    background: true
  - advance: 1s
  - run: scontrol show step 1.0
    stdout: |
      StepId=1.0 UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=16 Tasks=2 Name=sleep Network=(null)
         TRES=cpu=16,mem=1600M,node=1
         ResvPorts=(null)
         CPUFreqReq=Default Dist=Block
         SrunHost:Pid=[..]
         TresPerNode=gres/gpu:4
  - run: scontrol show step 1.1
    stdout: |
      StepId=1.1 UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=1 Tasks=1 Name=sleep Network=(null)
         TRES=cpu=1,mem=50M,node=1
         ResvPorts=(null)
         CPUFreqReq=Default Dist=Cyclic
         SrunHost:Pid=[..]
         TresPerStep=cpu:1,gres/gpu:1
  - run: scontrol show step 1.2
    stdout: |
      StepId=1.2 UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=3 Tasks=1 Name=sleep Network=(null)
         TRES=cpu=3,mem=200M,node=1
         ResvPorts=(null)
         CPUFreqReq=Default Dist=Cyclic
         SrunHost:Pid=[..]
         TresBind=gres/gpu:per_task:1
         TresPerStep=cpu:3
         TresPerTask=cpu=3,gres/gpu=1,cpu:3
  - run: scontrol show step 1.3
    stdout: |
      StepId=1.3 UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=4 Tasks=1 Name=sleep Network=(null)
         TRES=cpu=4,mem=300M,node=1
         ResvPorts=(null)
         CPUFreqReq=Default Dist=Cyclic
         SrunHost:Pid=[..]
         CpusPerTres=gres/gpu:4
         MemPerTres=gres/gpu:300
         TresPerStep=cpu:4
         TresPerNode=gres/gpu:1
  - run: scontrol show step 1.4
    stdout: |
      StepId=1.4 UserId=0 StartTime=[..] TimeLimit=UNLIMITED
         State=RUNNING Partition=main NodeList=n1
         Nodes=1 CPUs=4 Tasks=2 Name=sleep Network=(null)
         TRES=cpu=4,mem=1600M,node=1
         ResvPorts=(null)
         CPUFreqReq=Default Dist=Block
         SrunHost:Pid=[..]
         TresPerStep=cpu:2
  - run: squeue -s -h -o '%i %b'
    stdout: |
      1.0 gres/gpu:4
      1.1 (null)
      1.2 (null)
      1.3 gres/gpu:1
      1.4 (null)
      1.batch (null)
