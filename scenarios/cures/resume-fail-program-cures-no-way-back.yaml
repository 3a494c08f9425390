name: With the ResumeFailProgram that check offers for no-way-back, a node that missed its boot runs jobs again
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ResumeProgram=/opt/resume
    SuspendProgram=/opt/suspend
    ResumeFailProgram=/opt/fail
    ReturnToService=2
    SuspendTime=600
    ResumeTimeout=10
    SuspendTimeout=5
    SchedulerParameters=requeue_delay=1
    NodeName=c1 State=CLOUD
    PartitionName=main Nodes=ALL Default=YES
programs:
  ResumeFailProgram: scontrol update nodename=$1 state=resume
nodes:
  c1: {boot: 2s, boots: [{boot: never}]}
steps:
  - run: sbatch --requeue --wrap 'sleep 600'
  - await: {program: ResumeFailProgram, calls: [c1]}
    within: 60s
  - await: {job: 1, state: RUNNING, restarts: 1}
    within: 150s
