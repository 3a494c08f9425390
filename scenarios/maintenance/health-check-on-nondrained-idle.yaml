name: HealthCheckNodeState=NONDRAINED_IDLE,ALLOC picks the nodes that are checked
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    HealthCheckProgram=/opt/site/check
    HealthCheckInterval=10
    HealthCheckTimeout=5
    HealthCheckNodeState=NONDRAINED_IDLE,ALLOC
    NodeName=n[1-5] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
programs:
  HealthCheckProgram: |
    echo "ran ${SLURM_NODE_IS_HEALTHY:-unsaid}" > $SLURMD_NODENAME
steps:
  - run: sbatch -w n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 -c2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: scontrol update NodeName=n3 State=DRAIN Reason=hot
  - run: scontrol update NodeName=n4 State=DOWN Reason=cold
  - await: {job: 2, state: RUNNING}
    within: 20s
  - advance: 2s
  - write: n1
    text: "skipped\n"
  - write: n2
    text: "skipped\n"
  - write: n3
    text: "skipped\n"
  - write: n4
    text: "skipped\n"
  - write: n5
    text: "skipped\n"
  - advance: 13s
  - run: cat n1 n2 n3 n4 n5
    stdout: |
      skipped
      ran unsaid
      skipped
      skipped
      ran unsaid
