name: The reason why no block holds a job depends on its range of nodes, and on whether it names any
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/block
    NodeName=n[1-8] CPUs=2
    PartitionName=main Nodes=ALL Default=YES
  topology.conf: |
    BlockName=b1 Nodes=n[1-4]
    BlockName=b2 Nodes=n[5-8]
    BlockSizes=4,8
steps:
  - run: salloc --no-shell -Q -w n[1-2,5-6] -N4 --segment=2 --exclusive
  - run: salloc --no-shell -Q -I -N3
    stderr: 'salloc: error: Job submit/allocate failed: No suitable topology unit found'
    exit: 1
  - run: salloc --no-shell -Q -I -N3-4
    stderr: 'salloc: error: Job submit/allocate failed: Insufficient resources in topology unit'
    exit: 1
  - run: salloc --no-shell -Q -I -N4-5
    stderr: 'salloc: error: Job submit/allocate failed: No suitable topology unit found'
    exit: 1
  - run: salloc --no-shell -Q -I -N3 -w n3
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
  - run: salloc --no-shell -Q -w n3
  - run: salloc --no-shell -Q -I -N3 -w n3
    stderr: 'salloc: error: Unable to allocate resources: Requested nodes are busy'
    exit: 1
