name: ResumeAfter returns a DOWN or drained node by itself
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-3] CPUs=1
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol update NodeName=n1 State=DOWN Reason=dead ResumeAfter=5
  - run: scontrol update NodeName=n[2-3] State=DRAIN Reason=fan ResumeAfter=5
  - run: scontrol update NodeName=n2 State=DRAIN Reason=noisy
  - run: scontrol update NodeName=n3 State=DRAIN Reason=fan ResumeAfter=-1
  - await: {node: n1, state: IDLE}
    after: 4s
  - advance: 2s
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 idle none
      n2 idle none
      n3 idle+drain fan
