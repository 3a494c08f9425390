name: A shortage under ParallelCluster disables only nodes that are idle, off and nothing else
tags: [cloud]
conf: ../../conf/aws-parallelcluster
cloud:
  preset: aws-parallelcluster
  pools:
    spot: {nodes: "batch-dy-spot-[1-8]", capacity: 0}
steps:
  - run: scontrol show config
    contains: SlurmctldTimeout[..]= 300 sec
  - run: scontrol create reservation ReservationName=r StartTime=now Duration=60 Nodes=batch-dy-spot-7 Users=user1
  - run: sbatch --wrap 'sleep 3600'
  - await: {node: batch-dy-spot-6, state: DOWN+CLOUD+POWERED_DOWN}
    within: 2m
  - expect: {node: batch-dy-spot-7, state: IDLE+CLOUD+POWERED_DOWN+RESERVED}
