name: A node with a suspended job is rebooted only once that job has ended
description: It shows as idle meanwhile.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/reboot
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 30s
  - advance: 2s
  - run: scontrol suspend 1
  - run: scontrol reboot n1
  - advance: 40s
  - expect: {node: n1, has: [REBOOT_REQUESTED], lacks: [REBOOT_ISSUED]}
  - run: scancel 1
  - await: {node: n1, has: [REBOOT_ISSUED]}
    within: 45s
