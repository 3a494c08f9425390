name: NumNodes also lowers ReqTRES and NumTasks, and NodeList does not
description: A suspended job cannot shrink, and memory cannot without an extern step.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU_Memory
    Licenses=foo:4
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N4 -n4 -L foo:2 --mem=500 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol update JobId=1 NumNodes=4
  - run: scontrol update JobId=1 NumNodes=3
  - run: scontrol update JobId=1 NumNodes=0
    stderr: Node count specification invalid for job 1
    exit: 1
  - run: scontrol update JobId=1 NumNodes=ALL
  - run: scontrol update JobId=1 MinMemoryNode=300
    stderr: Requested operation requires extern step for job 1
    exit: 1
  - run: scontrol update JobId=1 Licenses=foo:1
    user: user1
    stderr: Access/permission denied for job 1
    exit: 1
  - run: scontrol update JobId=1 ReqNodeList=n[1,3]
  - run: scontrol update JobId=1 NodeList=
    stderr: Invalid node name specified for job 1
    exit: 1
  - run: scontrol show job 1
    contains: [NumNodes=2 NumCPUs=2 NumTasks=3, "ReqTRES=cpu=3,mem=1500M,node=3,billing=3", "AllocTRES=cpu=2,mem=1000M,node=2,billing=2"]
  - run: scontrol suspend 1
  - run: scontrol update JobId=1 NumNodes=1
    stderr: Job is no longer pending execution for job 1
    exit: 1
  - run: scontrol update JobId=1 NodeList=n1
  - run: squeue -h -o '%T %N'
    stdout: SUSPENDED n1
  - run: squeue -h -j 1 -O ResizeTime
    stdout: INVALID
