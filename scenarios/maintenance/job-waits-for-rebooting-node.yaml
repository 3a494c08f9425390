name: A node that reboots is not listed as unavailable
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    SchedulerParameters=sched_interval=3
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-2]: {boot: 40s}
steps:
  - run: scontrol reboot n1
  - run: scontrol reboot nextstate=RESUME n2
  - await: sinfo -h -t reboot_issued -o %N
    stdout: n[1-2]
    within: 25s
  - run: sbatch -w n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - advance: 7s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 PENDING ReqNodeNotAvail, May be reserved for other job
      2 PENDING ReqNodeNotAvail, May be reserved for other job
