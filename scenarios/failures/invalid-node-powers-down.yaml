name: An invalid node refuses RESUME until it powers down, and a job that waited for it is requeued
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=10
    SuspendTimeout=20
    NodeName=n[1-3] CPUs=2 RealMemory=10000 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-3]: {boot: 4s, memory: 8900}
steps:
  - run: scontrol power up n[2-3]
  - run: sbatch -w n1 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: sinfo -h -N -o '%N %t'
    stdout: |
      n1 inval
      n2 inval
      n3 inval
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: 1 PENDING 1 0:0 BeginTime
  - run: scontrol power down n3
  - await: {node: n3, has: [POWERING_DOWN]}
  - await: {node: n1, has: [POWERING_DOWN]}
  - advance: 3s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+drain+invalid_reg+powering_down Low RealMemory (reported:8900 < 90.00% of configured:10000)
      n2 idle+cloud+drain+invalid_reg+powering_down Low RealMemory (reported:8900 < 90.00% of configured:10000)
      n3 idle+cloud+invalid_reg+powering_down Low RealMemory (reported:8900 < 90.00% of configured:10000)
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      n1 inval
      n2 inval
      n3 inval
  - run: scontrol update NodeName=n1 State=RESUME
  - run: scontrol update NodeName=n2 State=UNDRAIN
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - await: {node: n2, has: [POWERED_DOWN]}
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+cloud+powered_down+not_responding none
      n2 idle+cloud+drain+powered_down Low RealMemory (reported:8900 < 90.00% of configured:10000)
      n3 idle+cloud+powered_down Low RealMemory (reported:8900 < 90.00% of configured:10000)
