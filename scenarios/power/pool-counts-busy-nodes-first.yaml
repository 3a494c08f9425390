name: In SuspendExcNodes with a count, busy nodes count first, and then the first idle ones
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SlurmctldParameters=power_save_interval=2
    SuspendTime=12
    SuspendTimeout=90
    SuspendRate=0
    SuspendExcNodes=a[1-4]:2,b[1-3]:1,c1
    NodeName=a[1-4],b[1-3],c[1-2] State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  a[1-4],b[1-3],c[1-2]: {boot: 2s}
steps:
  - run: scontrol power up ALL
  - await: {node: c2, state: IDLE+CLOUD}
  - advance: 2s
  - run: sbatch -w a4 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: scontrol update NodeName=b1 State=DRAIN Reason=fan
  - advance: 22s
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      a1 idle
      a2 idle%
      a3 idle%
      a4 alloc
      b1 drain
      b2 idle%
      b3 idle%
      c1 idle
      c2 idle%
  - run: scancel 1
  - advance: 20s
  - run: sinfo -h -N -o '%N %t'
    stdout: |
      a1 idle
      a2 idle%
      a3 idle%
      a4 idle
      b1 drain
      b2 idle%
      b3 idle%
      c1 idle
      c2 idle%
