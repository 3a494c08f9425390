name: azslurmd sets a lost node DOWN, and leaves a zombie running
tags: [cloud]
conf: ../../conf/azure-cyclecloud
nodes:
  hpc-2: {shutdown_failure: 1}
cloud: {preset: azure-cyclecloud}
steps:
  - run: scontrol power up hpc-[1-2]
  - await: {machine: hpc-1, state: up}
  - stop: hpc-1
  - await: {node: hpc-1, has: [DOWN], reason: cyclecloud_no_node}
    within: 15s
  - advance: 1d
  - expect: {node: hpc-1, has: [IDLE, POWERED_DOWN]}
  - expect: {node: hpc-2, has: [DOWN, POWERED_DOWN], reason: cyclecloud_zombie_node}
  - expect: {machine: hpc-2, state: up}
