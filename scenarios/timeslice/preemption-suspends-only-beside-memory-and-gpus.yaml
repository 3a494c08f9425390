name: A preemptor must fit beside the memory and GPUs of the job that it suspends
description: It gets the GPU that is free. Otherwise it waits, and suspends nobody.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    GresTypes=gpu
    PreemptType=preempt/partition_prio
    PreemptMode=SUSPEND,GANG
    NodeName=g1 CPUs=2 RealMemory=8000 Gres=gpu:2
    PartitionName=low Nodes=ALL Default=YES OverSubscribe=FORCE:1
    PartitionName=high Nodes=ALL PriorityTier=2 OverSubscribe=FORCE:1 PreemptMode=OFF
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: sbatch -c 2 --mem=5000 --gres=gpu:1 --wrap 'sleep infinity'
  - await: {job: 1, state: RUNNING}
    within: 30s
  - run: sbatch -p high -c 2 --mem=4000 --wrap 'sleep infinity'
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: |
      1 RUNNING None 1
      2 PENDING Resources 1
  - run: scancel 2
  - run: sbatch -p high -c 2 --mem=1000 --gres=gpu:2 --wrap 'sleep infinity'
  - advance: 10s
  - run: squeue -h -S i -o '%i %T %r %Q'
    stdout: |
      1 RUNNING None 1
      3 PENDING Resources 1
  - run: scancel 3
  - run: sbatch -p high -c 2 --mem=3000 --gres=gpu:1 --wrap 'sleep infinity'
  - await: {job: 1, state: SUSPENDED}
    within: 30s
  - expect: {job: 4, state: RUNNING, gres: "gpu:1(IDX:1)"}
