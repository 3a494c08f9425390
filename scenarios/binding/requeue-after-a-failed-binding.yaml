name: A failed binding is a failed resume for every job that waits for the node, and the job binds on the next
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    GresTypes=gpu
    SuspendTime=600
    SchedulerParameters=requeue_on_resume_failure,requeue_delay=10
    NodeName=n[1-2] Sockets=2 CoresPerSocket=4 State=CLOUD Gres=gpu:a100:2
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {gres.conf: "Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=4-7"}
  n2: {gres.conf: "Name=gpu Type=a100 File=/dev/nvidia[0-1] Cores=0-3"}
steps:
  - run: sbatch --gres=gpu:1 --gres-flags=enforce-binding --no-requeue --wrap 'sleep 600'
  - run: sbatch --wrap 'sleep 600'
  - await: {log: could not bind GRES}
  - expect: {job: 1, state: PENDING, restarts: 1}
  - expect: {job: 2, state: PENDING, restarts: 1}
  - run: "sinfo -h -n n1 -O 'StateCompact: ,GresUsed:'"
    stdout: drain gpu:a100:0(IDX:N/A)
  - await: {job: 1, state: RUNNING, nodes: n2, gres: "gpu:a100:1(IDX:0)"}
