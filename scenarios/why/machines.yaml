name: why node shows what the controller cannot see
files:
  slurm.conf: |
    GresTypes=gpu
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=short,shared,dead,none CPUs=4 State=CLOUD Gres=gpu:2
    PartitionName=main Nodes=ALL Default=YES
nodes:
  short: {gpus: {count: 1}, gres.conf: AutoDetect=nvidia}
  shared: {nics: [{name: mlx5_0, rate: 400}], gres.conf: AutoDetect=nvidia}
  dead: {gpus: {count: 1}, gres.conf: "Name=gpu File=/dev/nvidia[0-1]"}
cloud:
  pools: {empty: {nodes: none, capacity: 0}}
steps:
  - run: scontrol power up short,shared,dead,none
  - advance: 2m
  - run: why node short
    contains:
      - "Declared by its NodeName line: CPUs=4 RealMemory=1 Gres=gpu:2."
      - "Reported by its slurmd: CPUs=4 RealMemory=1 Gres=gpu:1."
      - It has 1 GPU, where its Gres= declares 2.
      - State=POWER_DOWN_FORCE
  - run: why node shared
    contains: GPUs 0,1 share the rail mlx5_0.
  - run: why node dead
    contains: [The controller believes that it is booting, but slurmd on dead]
  - run: why node none
    contains: the pool empty is sold out
  - say: The way out clears the drain.
  - run: scontrol update NodeName=short State=POWER_DOWN_FORCE
  - await: {node: short, state: IDLE+CLOUD+POWERED_DOWN}
  - run: why node shoort
    exit: 1
    stderr: "why: error: slurm.conf has no node shoort; did you mean short?"
  - run: why job 7
    exit: 1
    stderr: "why: error: there has been no job 7"
  - run: why step 7
    exit: 1
    stderr: "why: error: ask like this: why job 7, why node NAME or why step 7.0"
