name: azslurmd gives its reasons also to nodes that are DOWN, and clears them when they no longer hold
tags: [cloud]
conf: ../../conf/azure-cyclecloud
nodes:
  hpc-2: {shutdown_failure: 1}
cloud: {preset: azure-cyclecloud}
steps:
  - run: scontrol show config
    contains: SlurmctldTimeout[..]= 30 sec
  - run: scontrol power up hpc-[1-2]
  - await: {node: hpc-1, state: IDLE+CLOUD}
  - run: scontrol update NodeName=hpc-1 State=DOWN Reason=fan
  - stop: hpc-1
  - await: {node: hpc-1, reason: cyclecloud_no_node}
    within: 15s
  - say: SuspendTime powers the node down, which makes it idle. The reason then goes.
  - await: {node: hpc-1, state: IDLE+CLOUD+POWERED_DOWN}
    within: 20m
  - await: {node: hpc-1, reason: ""}
    within: 15s
  - say: The other machine has outlived its node. Once it is gone, so is the reason.
  - await: {node: hpc-2, has: [DOWN, POWERED_DOWN], reason: cyclecloud_zombie_node}
  - stop: hpc-2
  - await: {node: hpc-2, reason: (null)}
    within: 15s
  - await: {node: hpc-2, state: IDLE+CLOUD+POWERED_DOWN, reason: ""}
    within: 5m
