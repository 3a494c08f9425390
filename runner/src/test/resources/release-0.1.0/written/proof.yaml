name: n1 has CPUs=2, not CPUs=12
description: |
  CPUs=12 does not fit Sockets=2 CoresPerSocket=1 ThreadsPerCore=1, so Slurm resets n[1-2] to CPUs=2.
  Fix: Copy the line that slurmd -C prints on the node, or give CPUs alone
tags: [cpus-reset]
slurm: '26.11'
conf: ../inputs/site
steps:
  - expect: {log: CPUs=12 match no Sockets}
  - run: scontrol --future show node n1
    contains: 'CPUTot=2 '
