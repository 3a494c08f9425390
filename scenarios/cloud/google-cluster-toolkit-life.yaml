name: slurmsync cuts SuspendTimeout short, resets a lost node and deletes an orphan
tags: [cloud]
conf: ../../conf/google-cluster-toolkit
nodes:
  hpc-compute-2: {shutdown_failure: 1}
cloud: {preset: google-cluster-toolkit}
steps:
  - run: scontrol power up hpc-compute-[0-2]
  - await: {machine: hpc-compute-0, state: up}
  - stop: hpc-compute-0
  - run: scontrol power down hpc-compute-[1-2]
  - await: {node: hpc-compute-0, has: [DOWN], reason: slurmsync}
    within: 30s
  - await: {node: hpc-compute-1, state: IDLE+CLOUD+POWERED_DOWN}
    within: 30s
  - expect: {machine: hpc-compute-2, state: up}
  - await: {node: hpc-compute-0, has: [IDLE, POWERED_DOWN]}
    within: 2m
  - await: {machine: hpc-compute-2, state: "off"}
    within: 2m
