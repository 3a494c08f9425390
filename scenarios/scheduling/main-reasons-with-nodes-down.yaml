name: The reason of a job that needs nodes which are out of service
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=sched_interval=2
    NodeName=n[1-2] CPUs=2 Features=a
    NodeName=n[3-4] CPUs=4 Features=b
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol update nodename=n3 state=drain reason=x
  - run: scontrol update nodename=n4 state=down reason=x
  - run: sbatch -w n3 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -w n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -C b --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -c4 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch -n6 --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: sbatch -w n1,n4 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -N3 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 PENDING ReqNodeNotAvail, May be reserved for other job
      2 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      3 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      4 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      5 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      6 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      7 PENDING Nodes required for job are DOWN, DRAINED or reserved for jobs in higher priority partitions
      8 PENDING Priority
  - run: scancel 7
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      1 PENDING ReqNodeNotAvail, May be reserved for other job
      2 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      3 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      4 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      5 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      6 PENDING ReqNodeNotAvail, UnavailableNodes:n4
      8 RUNNING None n1
  - run: scancel 1 2 3 4 5 6
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: 8 RUNNING None n1
  - run: scontrol update nodename=n4 state=drain reason=x
  - run: sbatch -N2 -C b --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %r %N'
    stdout: |
      8 RUNNING None n1
      9 PENDING ReqNodeNotAvail, UnavailableNodes:n4
