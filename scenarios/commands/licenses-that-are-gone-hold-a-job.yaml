name: A job that asks for more licenses than are left is held at a reconfigure or a requeue
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    Licenses=cad:6,viewer:2
    SchedulerParameters=requeue_delay=0
    NodeName=n1 CPUs=2
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch -L cad:4 --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - run: sbatch -L viewer --wrap 'sleep 600'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
  - run: sbatch -L cad:4 --wrap 'sleep 600'
    stdout: Submitted batch job 3
  - run: sbatch -L viewer --wrap 'sleep 600'
    stdout: Submitted batch job 4
  - run: sbatch -L cad:2 --wrap 'sleep 600'
    stdout: Submitted batch job 5
  - run: sbatch -H -L cad:4 --wrap 'sleep 600'
    stdout: Submitted batch job 6
  - write: slurm.conf
    text: |
      SelectType=select/cons_tres
      SelectTypeParameters=CR_CPU
      Licenses=cad:3
      SchedulerParameters=requeue_delay=0
      NodeName=n1 CPUs=2
      PartitionName=a Nodes=ALL Default=YES
  - run: scontrol reconfigure
    user: root
  - advance: 5s
  - run: squeue -h -S i -j 1,2,3,4,6 -o '%i %T %Q %W %r'
    stdout: |
      1 RUNNING 1 cad:4 None
      2 RUNNING 1 (null) None
      3 PENDING 0 cad:4 License request 'cad:4' is no longer valid, holding job
      4 PENDING 0 viewer License request 'viewer' is no longer valid, holding job
      6 PENDING 0 cad:4 JobHeldUser
  - run: scontrol requeue 1,2
  - advance: 8s
  - run: squeue -h -S i -o '%i %T %Q %W %r'
    stdout: |
      1 PENDING 0 cad:4 License request 'cad:4' is no longer valid, holding job
      2 PENDING 1 (null) BeginTime
      3 PENDING 0 cad:4 License request 'cad:4' is no longer valid, holding job
      4 PENDING 0 viewer License request 'viewer' is no longer valid, holding job
      5 RUNNING 1 cad:2 None
      6 PENDING 0 cad:4 JobHeldUser
  - run: scontrol release 3
  - run: scontrol release 4
    user: root
  - run: scontrol update JobId=1 Licenses=cad:1
  - advance: 5s
  - run: squeue -h -S i -o '%i %T %Q %W %r'
    stdout: |
      1 PENDING 0 cad:1 License request 'cad:4' is no longer valid, holding job
      2 PENDING 1 (null) Resources
      3 PENDING 1 cad:4 Licenses
      4 RUNNING 1 (null) None
      5 RUNNING 1 cad:2 None
      6 PENDING 0 cad:4 JobHeldUser
