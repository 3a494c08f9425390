name: A changed SuspendExcNodes lets a node power down, wait_job waits for its boot, and a step's new limit ends it
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=60
    SuspendExcNodes=n[1-2]
    NodeName=n[1-2]
    PartitionName=a Nodes=ALL Default=YES
steps:
  - advance: 5m
  - run: scontrol update SuspendExcNodes-=n2
  - await: {node: n2, has: [POWERED_DOWN]}
  - expect: {node: n1, lacks: [POWERED_DOWN, POWERING_DOWN]}
  - run: sbatch -w n2 --wrap 'srun sleep 6000'
  - await: {job: 1, state: CONFIGURING}
  - run: scontrol wait_job 1
    stderr: |
      scontrol: Waiting for nodes to boot
      scontrol: Nodes are ready for job 1
  - run: scontrol update StepId=1.0 TimeLimit=2
  - advance: 100s
  - expect: {job: 1, state: RUNNING}
  - advance: 60s
  - expect: {job: 1, state: FAILED}
