name: A --no-kill job goes on without its failed node, and accounting records the change of size
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -N3 --no-kill --wrap 'srun sleep 600; srun hostname; sleep 20'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 3s
  - run: scontrol update NodeName=n3 State=DOWN Reason=dead
  - advance: 9s
  - expect: {log: Removing failed node n3 from JobId=1}
  - run: squeue -h -o '%i %T %D %C %N'
    stdout: 1 RUNNING 2 2 n[1-2]
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 mixed none
      n2 mixed none
      n3 down dead
  - run: sacct -n -P -o JobID,State,ExitCode,NodeList,NNodes
    stdout: |
      1|RESIZING|0:0|n[1-3]|3
      1.batch|RUNNING|0:0|n1|1
      1.0|CANCELLED|[..]|n[1-3]|3
      1.1|COMPLETED|0:0|n[1-2]|2
      1|RUNNING|0:0|n[1-2]|2
  - await: {job: 1, state: COMPLETED}
  - advance: 5s
  - run: sacct -D -n -P -o JobID,State,ExitCode,NodeList,NNodes
    stdout: |
      1|RESIZING|0:0|n[1-3]|3
      1.batch|COMPLETED|0:0|n1|1
      1.0|CANCELLED|[..]|n[1-3]|3
      1.1|COMPLETED|0:0|n[1-2]|2
      1|COMPLETED|0:0|n[1-2]|2
