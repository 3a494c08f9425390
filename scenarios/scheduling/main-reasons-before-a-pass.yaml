name: What the test at submission finds is a job's first reason
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    SchedulerType=sched/builtin
    SchedulerParameters=batch_sched_delay=300,sched_interval=300
    Licenses=lic:1
    NodeName=n[1-3] CPUs=2
    PartitionName=main Nodes=ALL Default=YES MaxTime=60
    PartitionName=off Nodes=ALL State=DOWN
steps:
  - run: salloc --no-shell -n2 -L lic
    stderr: |
      salloc: Granted job allocation 1
      salloc: Nodes n1 are ready for job
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 5s
  - run: scontrol update nodename=n3 state=drain reason=x
  - run: sbatch -w n3 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: squeue -h -S i -o '%i %r'
    stdout: |
      1 None
      2 JobHeldUser
      3 ReqNodeNotAvail, May be reserved for other job
  - run: scancel -t PD
  - run: sbatch -N3 --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: squeue -h -S i -o '%i %r'
    stdout: |
      1 None
      4 ReqNodeNotAvail, May be reserved for other job
  - run: scancel -t PD
  - run: sbatch -L lic --wrap 'sleep infinity'
    stdout: Submitted batch job 5
  - run: squeue -h -S i -o '%i %r'
    stdout: |
      1 None
      5 None
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: squeue -h -S i -o '%i %r'
    stdout: |
      1 None
      5 None
      6 Priority
  - run: scancel -t PD
  - run: sbatch -w n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 7
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 8
  - run: squeue -h -S i -o '%i %r'
    stdout: |
      1 None
      7 None
      8 Priority
  - run: scancel -t PD
  - run: sbatch -n7 --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - run: sbatch -p off --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - run: sbatch -d afterok:1 --wrap 'sleep infinity'
    stdout: Submitted batch job 11
  - run: sbatch -a 1-2 --wrap 'sleep infinity'
    stdout: Submitted batch job 12
  - run: sbatch -a 1-2 --wrap 'sleep infinity'
    stdout: Submitted batch job 13
  - run: sbatch -n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 14
  - run: sbatch -H -b now+100 --wrap 'sleep infinity'
    stdout: Submitted batch job 15
  - run: squeue -h -S i -o '%i %r'
    stdout: |
      1 None
      9 PartitionConfig
      10 PartitionDown
      11 Dependency
      12_[1-2] None
      13_[1-2] None
      14 Priority
      15 JobHeldUser
