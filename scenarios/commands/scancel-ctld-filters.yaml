name: With --ctld a filter finds a waiting job in any of its partitions, and says why a named job does not match
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-4] CPUs=4
    PartitionName=a Nodes=ALL Default=YES
    PartitionName=b Nodes=ALL
steps:
  - run: scontrol create reservationname=early starttime=now duration=30 users=user1 nodes=n3
    user: root
    stdout: 'Reservation created: early'
  - run: sbatch -H -p a,b --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -H --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - run: sbatch -t 5 --reservation=early --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -J keep -p a,b --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - advance: 5s
  - run: scancel -p b
  - run: squeue -h -t all -S i -o '%i %T %P %v'
    stdout: |
      1 PENDING a,b (null)
      2 PENDING a (null)
      3 RUNNING a early
      4 RUNNING a (null)
  - run: scancel --ctld -p b
  - run: squeue -h -t all -S i -o '%i %T %P %v'
    stdout: |
      1 CANCELLED a (null)
      2 PENDING a (null)
      3 RUNNING a early
      4 RUNNING a (null)
  - run: scancel --ctld -n other 4
    stderr: 'scancel: error: Kill job error on job id 4: Job name keep != filter name other: Cannot signal job'
  - run: scancel --ctld -v -n other 4
    stderr: |
      scancel: error: Kill job error on job id 4: Job name keep != filter name other: Cannot signal job
      scancel: error: No active jobs match ALL job filters, including: job_name=other
  - run: scancel --ctld -v -p b 4
    stderr: |
      scancel: error: Kill job error on job id 4: Job partition a,b does not include filter partition b: Cannot signal job
      scancel: error: No active jobs match ALL job filters, including: partition=b
  - run: scancel --ctld -v -t pending 4
    stderr: |
      scancel: error: Kill job error on job id 4: Job state RUNNING != filter state PENDING: Cannot signal job
      scancel: error: No active jobs match ALL job filters, including: state=PENDING
  - run: scancel --ctld -v -R late 4
    stderr: |
      scancel: error: Kill job error on job id 4: Job reservation (null) does not include filter reservation late: Cannot signal job
      scancel: error: No active jobs match ALL job filters, including: reservation=late
  - run: scancel --ctld -v -w n2 4
    stderr: |
      scancel: error: Kill job error on job id 4: Job nodes n4 does not intersect with filter nodes n2: Cannot signal job
      scancel: error: No active jobs match ALL job filters, including: nodelist=n2
  - run: scancel --ctld -v -n other
    stderr: 'scancel: error: No active jobs match ALL job filters, including: job_name=other'
  - run: scancel --ctld 77
  - run: scancel --ctld -v 77
    stderr: 'scancel: error: Kill job error on job id 77: Invalid job id specified'
  - run: scancel --ctld -s USR1 77
  - run: scancel --ctld -n keep 77
  - run: scancel --ctld -s USR1 1
  - run: scancel --ctld -s USR1 2
    stderr: 'scancel: error: Kill job error on job id 2: Job can not be altered now, try again later'
  - run: scancel --ctld -v -R early
    stderr: 'scancel: Terminating job 3'
