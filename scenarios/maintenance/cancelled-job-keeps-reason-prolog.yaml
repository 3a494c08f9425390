name: A job that is cancelled during its Prolog keeps that reason, and srun -v says that it waits for one
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Prolog=/opt/site/prolog
    PrologFlags=Alloc
    NodeName=n1 CPUs=3
    PartitionName=p Nodes=ALL Default=YES
programs:
  Prolog: sleep 10
steps:
  - run: sbatch --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: scancel 1
  - advance: 2s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: 1 COMPLETING Prolog n1
  - advance: 12s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: 1 CANCELLED Prolog n1
  - run: srun -v true
    stderr: |
      srun: defined options
      srun: -------------------- --------------------
      srun: verbose             : 1
      srun: -------------------- --------------------
      srun: end of defined options
      srun: JobId=2 returned by the controller
      srun: Waiting for resource configuration
      srun: Prolog hung on node n1
      srun: Nodes n1 are ready for job
      srun: jobid 2: nodes(1):`n1', cpu counts: 1(x1)
      srun: CpuBindType=(null type)
      srun: launching StepId=2.0 on host n1, 1 tasks: 0
      srun: Node n1, 1 tasks started
      srun: Received task exit notification for 1 task of StepId=2.0 (status=0x0000).
      srun: n1: task 0: Completed
