name: When the health check runs under HealthCheckNodeState=ANY with no interval
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    HealthCheckProgram=/opt/site/check
    HealthCheckNodeState=ANY
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n2: {boot: 4s}
programs:
  HealthCheckProgram: |
    echo "ran ${SLURM_NODE_IS_HEALTHY:-unsaid}" > $SLURMD_NODENAME
steps:
  - write: n1
    text: "skipped\n"
  - write: n2
    text: "skipped\n"
  - write: n3
    text: "skipped\n"
  - restart: n1
  - run: scontrol reboot n2
  - await: {node: n2, has: [REBOOT_ISSUED]}
    within: 15s
  - await: {node: n2, state: IDLE}
    within: 20s
  - run: scontrol reconfigure
  - advance: 5s
  - run: cat n1 n2 n3
    stdout: |
      skipped
      skipped
      skipped
