name: A job that is cancelled while it waits shows the CPUs of its last plan
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Socket_Memory
    SchedulerParameters=sched_interval=1,bf_interval=1,requeue_delay=1
    DefMemPerCPU=100
    NodeName=n[1-4] Sockets=2 CoresPerSocket=4 ThreadsPerCore=1 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - advance: 2s
  - run: scontrol update NodeName=n4 State=DOWN Reason=repair
  - run: sbatch -n2 -c3 -w n1 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 1
  - run: sbatch -n2 -c3 -w n2 -t 10 --array=0-1 --wrap 'sleep 86400'
    stdout: Submitted batch job 2
  - run: sbatch -n2 -c3 -w n4 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 3
  - run: sbatch -n2 -c3 -w n3 -t 10 --wrap 'sleep 86400'
    stdout: Submitted batch job 4
  - advance: 4s
  - run: scontrol update NodeName=n[1-2] State=DOWN Reason=repair
  - run: scontrol requeuehold 4
  - advance: 4s
  - run: scancel 1 2 3 4
  - run: squeue -h -t all -r -S i -o '%i|%T|%D|%C'
    stdout: |
      1|CANCELLED|1|6
      2_0|CANCELLED|1|6
      2_1|CANCELLED|1|8
      3|CANCELLED|1|6
      4|CANCELLED|1|6
