name: A job is requeued whole, and prefers those of its nodes that did come up
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SchedulerParameters=requeue_delay=5,sched_interval=3
    SlurmctldParameters=power_save_interval=2
    ResumeFailProgram=/opt/cloud/fail
    SuspendTime=600
    ResumeTimeout=12
    NodeName=n[1-6] CPUs=1 State=CLOUD
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-6]: {boot: 3s}
  n[1,3]: {boot: never}
steps:
  - run: sbatch -N3 --wrap 'echo ${SLURM_RESTART_COUNT:-unset}; sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: PENDING, restarts: 1, reason: BeginTime}
  - await: {program: ResumeFailProgram, calls: ["n[1,3]"]}
  - await: {job: 1, state: RUNNING, nodes: "n[2,4-5]"}
  - await: cat slurm-1.out
    stdout: 1
  - run: "sinfo -h -N -O 'NodeList: ,StateComplete: ,Reason:'"
    stdout: |
      n1 down+cloud+powered_down ResumeTimeout reached
      n2 allocated+cloud none
      n3 down+cloud+powered_down ResumeTimeout reached
      n4 allocated+cloud none
      n5 allocated+cloud none
      n6 idle+cloud+powered_down none
  - expect: {program: SuspendProgram, calls: []}
