name: Nothing is larger than the largest block, if the cluster has no second one
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    TopologyPlugin=topology/block
    NodeName=n[1-12] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
  topology.conf: |
    BlockName=b1 Nodes=n[1-4]
    BlockName=b2 Nodes=n[5-8]
    BlockName=b3 Nodes=n[9-12]
    BlockSizes=4,8
steps:
  - run: scontrol create reservation ReservationName=b StartTime=now Duration=60 Users=root NodeCnt=9
    stdout: |
      Note, unless nodes are directly requested a reservation must exist in a single partition.
      If no partition is requested the default partition is assumed.
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: scontrol show reservation b
    stdout: Reservation b not found
    exit: 1
  - run: scontrol delete ReservationName=b
    stderr: 'delete_reservation ReservationName=b: Requested reservation is invalid'
    exit: 1
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root Nodes=n[1-2,9]
    stdout: 'Reservation created: a'
  - run: sbatch -N9 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - advance: 4s
  - run: squeue -h -S i -o '%i %T %r %v %P %N'
    stdout: ''
