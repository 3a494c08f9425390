name: A job whose Epilog fails stays CANCELLED, and a node that is drained already keeps its reason
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Epilog=/opt/site/epilog
    NodeName=n[1-2] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
programs:
  Epilog: exit 1
steps:
  - run: sbatch -N2 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 2s
  - run: scontrol update NodeName=n2 State=DRAIN Reason=fan
  - run: scancel 1
  - await: {node: n1, reason: Epilog error}
  - advance: 2s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle+drain Epilog error
      n2 idle+drain fan
  - run: "squeue -h -t all -S i -O 'JobID: ,State: ,RestartCnt: ,exit_code: ,Reason:'"
    stdout: 1 CANCELLED 0 0:15 None
