name: sacct has the options that a job stored
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStoreFlags=job_extra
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
  - run: sbatch --extra=ex --container=/c --wckey=wk --mcs-label=m --gid=user2 -i /dev/null --wrap 'sleep 600'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - run: scancel --admin-comment=adm 1
  - advance: 8s
  - run: sacct -X -P -o JobID,Group,AdminComment,Extra,Container,WCKey,StdIn,McsLabel
    stdout: |
      JobID|Group|AdminComment|Extra|Container|WCKey|StdIn|McsLabel
      1|user2|adm|ex|/c|wk|/dev/null|m
