name: block{} and blockwith{} stand for the nodes of a block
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
  - run: salloc --no-shell -Q -N2 -w block{b1}
  - run: salloc --no-shell -Q -N2 -x blockwith{n5}
  - run: salloc --no-shell -Q -w block{b2}
  - run: squeue -h -S i -o '%i %N'
    stdout: |
      1 n[1-2]
      2 n[1-2]
      3 n[5-8]
  - run: sbatch -N2 -w block{b9} --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid node name specified'
    exit: 1
  - run: scontrol create reservation ReservationName=r Users=root StartTime=now+1hour Duration=10 Nodes=block{b2}
    stderr: 'Error creating the reservation: Requested nodes are busy'
    exit: 1
  - run: sinfo -h -T -o %N
    stdout: No reservations in the system
