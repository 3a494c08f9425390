name: A script that reports a sold-out pool sends the job to a dearer one
tags: [cloud]
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    ResumeFailProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=1800
    NodeName=spot[1-4] CPUs=4 State=CLOUD Weight=1
    NodeName=ondemand[1-4] CPUs=4 State=CLOUD Weight=10
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  spot[1-4]: {price: 1}
  ondemand[1-4]: {price: 3}
cloud:
  pools:
    spot: {nodes: "spot[1-4]", capacity: 0}
  on_sold_out: scontrol update NodeName=spot[1-4] State=DOWN Reason="sold out"
steps:
  - say: The lower Weight makes Slurm try a spot node first.
  - run: sbatch --wrap 'sleep 3600'
  - await: {program: ResumeProgram, calls: [spot1]}
  - say: |
      ResumeProgram gets no machine, and sets the whole pool DOWN. That requeues the job at once,
      and keeps it from trying the other three.
  - expect: {job: 1, state: PENDING, restarts: 1}
  - expect: sinfo -h -R -o '%N %E'
    contains: sold out
  - say: The job loses only the requeue delay, not the half hour of ResumeTimeout.
  - await: {job: 1, state: RUNNING, nodes: ondemand1}
    after: 2m
    within: 5m
  - await: {machine: ondemand1, state: "off"}
    within: 2h
  - say: The hour of work, the boot and SuspendTime are all paid at the higher price.
  - expect: {bill: {machine_hours: 1.2, cost: {min: 3.5, max: 3.6}, boots: 1, refused_launches: 1}}
