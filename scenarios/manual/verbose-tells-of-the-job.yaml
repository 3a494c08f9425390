name: --verbose lists the options, and tells of the job, its nodes and its tasks
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a
    NodeName=n3 Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a,b
    PartitionName=main Nodes=ALL Default=YES
    GresTypes=gpu
    ClusterName=lab
    Licenses=cad:4,mat:2
    DefMemPerCPU=100
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: srun -v -n2 true
    stderr: |
      srun: defined options
      srun: -------------------- --------------------
      srun: ntasks              : 2
      srun: verbose             : 1
      srun: -------------------- --------------------
      srun: end of defined options
      srun: JobId=1 returned by the controller
      srun: Nodes n1 are ready for job
      srun: jobid 1: nodes(1):`n1', cpu counts: 2(x1)
      srun: CpuBindType=(null type)
      srun: launching StepId=1.0 on host n1, 2 tasks: [0-1]
      srun: Node n1, 2 tasks started
      srun: Received task exit notification for 2 tasks of StepId=1.0 (status=0x0000).
      srun: n1: tasks 0-1: Completed
  - run: srun -v -n2 false
    stderr: |
      srun: defined options
      srun: -------------------- --------------------
      srun: ntasks              : 2
      srun: verbose             : 1
      srun: -------------------- --------------------
      srun: end of defined options
      srun: JobId=2 returned by the controller
      srun: Nodes n1 are ready for job
      srun: jobid 2: nodes(1):`n1', cpu counts: 2(x1)
      srun: CpuBindType=(null type)
      srun: launching StepId=2.0 on host n1, 2 tasks: [0-1]
      srun: Node n1, 2 tasks started
      srun: Received task exit notification for 2 tasks of StepId=2.0 (status=0x0100).
      srun: error: n1: tasks 0-1: Exited with exit code 1
    exit: 1
  - run: salloc -Q srun -v -n2 true
    stderr: |
      srun: defined options
      srun: -------------------- --------------------
      srun: (null)              : n1
      srun: jobid               : 3
      srun: job-name            : interactive
      srun: nodes               : 1
      srun: ntasks              : 2
      srun: verbose             : 1
      srun: -------------------- --------------------
      srun: end of defined options
      srun: jobid 3: nodes(1):`n1', cpu counts: 2(x1)
      srun: CpuBindType=(null type)
      srun: launching StepId=3.0 on host n1, 2 tasks: [0-1]
      srun: Node n1, 2 tasks started
      srun: Received task exit notification for 2 tasks of StepId=3.0 (status=0x0000).
      srun: n1: tasks 0-1: Completed
  - run: salloc -v -n2 -N2 true
    stderr: |
      salloc: defined options
      salloc: -------------------- --------------------
      salloc: nodes               : 2
      salloc: ntasks              : 2
      salloc: verbose             : 1
      salloc: -------------------- --------------------
      salloc: end of defined options
      salloc: JobId=4 returned by the controller
      salloc: Granted job allocation 4
      salloc: Nodes n[1-2] are ready for job
      salloc: Relinquishing job allocation 4
  - run: sbatch -v -n2 --wrap true
    stdout: Submitted batch job 5
    stderr: |
      sbatch: defined options
      sbatch: -------------------- --------------------
      sbatch: ntasks              : 2
      sbatch: verbose             : 1
      sbatch: wrap                : true
      sbatch: -------------------- --------------------
      sbatch: end of defined options
