name: Indices are chosen at allocation where the controller lists the files, and a count beside them prints as a count
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    NodeName=n[1-2] CPUs=4 State=CLOUD Gres=gpu:a100:4
    PartitionName=p Nodes=ALL Default=YES
  gres.conf: |
    NodeName=n1 Name=gpu Type=a100 File=/dev/nvidia[0-3]
    NodeName=n2 Name=gpu Type=a100 Count=4
nodes:
  n2: {gres.conf: AutoDetect=nvidia}
steps:
  - run: sbatch -N2 --gres=gpu:2 --wrap 'sleep 600'
  - await: {job: 1, state: CONFIGURING}
  - run: scontrol -d show job 1
    contains: ["Nodes=n1 [..] GRES=gpu:a100:2(IDX:0-1)", "Nodes=n2 [..] GRES=gpu:a100(CNT:2)"]
  - await: {job: 1, state: RUNNING, gres: "gpu:a100:2(IDX:0-1)"}
  - expect: {log: Bound JobId=1 GRES in place on node n2}
  - expect: {no_log: in place on node n1}
