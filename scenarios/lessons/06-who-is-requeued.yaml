name: "Lesson 6: which jobs are requeued when a node fails"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=120
    NodeName=node1 CPUs=4 State=CLOUD
    PartitionName=cloud Nodes=ALL Default=YES
nodes:
  node1: {boot: never}
steps:
  - say: Three jobs wait for one node, whose machine will never come up.
  - run: sbatch --wrap 'sleep 600'
  - run: sbatch --no-requeue --wrap 'sleep 600'
  - await: {job: 2, state: CONFIGURING}
  - run: srun sleep 600
    background: true
  - await: {node: node1, has: [DOWN]}
  - say: A batch job is requeued by default, under the same id, and waits two minutes.
  - run: why job 1
    contains: [is PENDING (BeginTime), JobRequeue=1]
  - say: One that said --no-requeue fails, although it had not begun to run.
  - run: why job 2
    contains: [is NODE_FAIL, --no-requeue]
  - say: srun's job fails too. The controller has no script that it could run again.
  - run: why job 3
    contains: never requeued
  - say: |
      Change and predict: which of the three does requeue_on_resume_failure save?
        ctldsim diff --set SchedulerParameters=requeue_on_resume_failure scenarios/lessons/06-who-is-requeued.yaml
