name: sbatch --reboot only boots a cloud node, and an update can add the reboot
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=c1 CPUs=2 State=CLOUD
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
nodes:
  c1,n1: {boot: 3s}
steps:
  - run: sbatch --reboot -w c1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -H -w n1 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: scontrol update JobId=2 Reboot=yes
    user: user1
    stderr: Access/permission denied for job 2
    exit: 1
  - run: scontrol update JobId=2 Reboot=yes
  - run: scontrol release 2
  - await: {job: 2, state: RUNNING}
    within: 70s
  - await: {job: 1, state: RUNNING}
    within: 40s
  - run: scontrol update JobId=2 Reboot=no
    stderr: Job is no longer pending execution for job 2
    exit: 1
  - run: squeue -h -S i -O JobId:3,Reboot:3,NumCPUs:3,OverSubscribe:6
    stdout: |
      1  1  2  NO
      2  1  1  NO
  - run: scancel 1
  - run: sbatch --reboot -w c1 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - await: {job: 3, state: RUNNING}
    within: 25s
  - expect: {program: RebootProgram, calls: [n1]}
