name: With --ctld, scancel finds a waiting job in any of its reservations, and a running one in its own
files:
  slurm.conf: |
    NodeName=n[1-2]
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: scontrol create reservationname=early starttime=now duration=30 users=user1 nodes=n1
    user: root
  - run: scontrol create reservationname=late starttime=now duration=30 users=user1 nodes=n2
    user: root
  - run: sbatch -H --reservation=early,late --wrap 'sleep 600'
  - run: sbatch -t 20 --reservation=early,late --wrap 'sleep 600'
  - await: {job: 2, state: RUNNING, nodes: n1}
  - run: scancel --ctld -R late
  - run: squeue -h -t all -S i -o '%i %T'
    stdout: |
      1 CANCELLED
      2 RUNNING
  - run: scancel --ctld -R early
  - await: {job: 2, state: CANCELLED}
