name: An srun or salloc whose job is cancelled in the queue or during a boot exits with 1
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=n1 CPUs=2
    NodeName=c[1-3] State=CLOUD
    PartitionName=main Nodes=n1 Default=YES
    PartitionName=cloud Nodes=c[1-3]
nodes:
  c[1-2]: {boot: never}
  c3: {boot: 3s}
steps:
  - run: sbatch --wrap 'sleep 3; scancel 2; sleep 3; scancel 3; sleep 3; scancel 4; sleep 5; scancel 5'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - run: srun -H true
    stderr: |
      srun: Job is in held state, pending scheduler release
      srun: job 2 queued and waiting for resources
      srun: Job has been cancelled
      srun: error: Unable to allocate resources: Job/step already completing or completed
    exit: 1
  - run: salloc -H true
    stderr: |
      salloc: Job is in held state, pending scheduler release
      salloc: Pending job allocation 3
      salloc: job 3 queued and waiting for resources
      ...
      salloc: error: Job submit/allocate failed: Job/step already completing or completed
    exit: 1
  - run: srun -p cloud -w c1 true
    exit: 1
  - run: salloc -p cloud -w c2 true
    stderr: |
      salloc: Granted job allocation 5
      salloc: Waiting for resource configuration
      ...
    exit: 1
  - run: salloc -p cloud -w c3 true
    stderr: |
      salloc: Granted job allocation 6
      salloc: Waiting for resource configuration
      salloc: Nodes c3 are ready for job
      salloc: Relinquishing job allocation 6
