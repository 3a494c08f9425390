name: A GPU limit counts the GPUs of a job whose node is still booting
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStorageEnforce=limits,qos
    AccountingStorageTRES=gres/gpu
    GresTypes=gpu
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    ResumeTimeout=300
    NodeName=c[1-2] CPUs=8 State=CLOUD Gres=gpu:a100:4
    PartitionName=main Nodes=ALL Default=YES
nodes:
  c[1-2]:
    boot: 25s
    gres.conf: Name=gpu Type=a100 File=/dev/nvidia[0-3]
steps:
  - run: sacctmgr -i modify qos normal set MaxTRESPerUser=gres/gpu=3
    exit: 0
  - run: sacctmgr -i add account lab
    exit: 0
  - run: sacctmgr -i add user user1 Account=lab
    exit: 0
  - advance: 2s
  - run: sbatch -t 5 --gres=gpu:2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 1
  - run: sbatch -t 5 --gres=gpu:2 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 CONFIGURING None c1
      2 PENDING QOSMaxGRESPerUser
