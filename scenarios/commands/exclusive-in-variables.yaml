name: A job's variable and its record say from whom it keeps its nodes
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2] CPUs=4
    PartitionName=a Nodes=ALL Default=YES
    PartitionName=t Nodes=ALL Exclusive=TOPO
    PartitionName=u Nodes=ALL Exclusive=USER
    PartitionName=x Nodes=ALL Exclusive=NODE
steps:
  - run: sbatch --exclusive=topo --wrap 'echo $SLURM_JOB_EXCLUSIVE'
    stdout: Submitted batch job 1
  - await: {job: 1, state: COMPLETED}
  - run: cat slurm-1.out
    stdout: TOPO
  - run: sbatch -p t --wrap 'echo $SLURM_JOB_EXCLUSIVE'
    stdout: Submitted batch job 2
  - await: {job: 2, state: COMPLETED}
  - run: cat slurm-2.out
    stdout: TOPO
  - run: sbatch -p t --exclusive --wrap 'echo $SLURM_JOB_EXCLUSIVE'
    stdout: Submitted batch job 3
  - await: {job: 3, state: COMPLETED}
  - run: cat slurm-3.out
    stdout: TOPO
  - run: sbatch -p x --exclusive=user --wrap 'echo $SLURM_JOB_EXCLUSIVE'
    stdout: Submitted batch job 4
  - await: {job: 4, state: COMPLETED}
  - run: cat slurm-4.out
    stdout: NODE
  - run: sbatch -p u --wrap 'echo $SLURM_JOB_EXCLUSIVE'
    stdout: Submitted batch job 5
  - await: {job: 5, state: COMPLETED}
  - run: cat slurm-5.out
    stdout: USER
  - run: sbatch -p u --exclusive --wrap 'echo $SLURM_JOB_EXCLUSIVE'
    stdout: Submitted batch job 6
  - await: {job: 6, state: COMPLETED}
  - run: cat slurm-6.out
    stdout: NODE
  - run: sbatch -p u -s --wrap 'echo $SLURM_JOB_EXCLUSIVE'
    stdout: Submitted batch job 7
  - await: {job: 7, state: COMPLETED}
  - run: cat slurm-7.out
    stdout: NO
  - run: sbatch -p x -s --wrap 'echo $SLURM_JOB_EXCLUSIVE'
    stdout: Submitted batch job 8
  - await: {job: 8, state: COMPLETED}
  - run: cat slurm-8.out
    stdout: NODE
  - run: squeue -h -t all -S i -O JobId:3,Exclusive:6,OverSubscribe:4
    stdout: |
      1  TOPO  NO
      2  TOPO  NO
      3  TOPO  NO
      4  NODE  NO
      5  USER  NO
      6  NODE  NO
      7  NO    YES
      8  NODE  NO
  - advance: 7s
  - run: sacct -nPX -o JobID,Exclusive,OverSubscribe
    stdout: |
      1|TOPO|NO
      2|TOPO|NO
      3|TOPO|NO
      4|NODE|NO
      5|USER|NO
      6|NODE|NO
      7|NO|YES
      8|NODE|NO
  - run: scontrol update PartitionName=x Exclusive=USER
    user: root
  - run: scontrol show partition x
    stdout: |
      PartitionName=x
         AllowGroups=ALL AllowAccounts=ALL AllowQos=ALL
         AllocNodes=ALL Default=NO QoS=N/A
         DefaultTime=NONE DisableRootJobs=NO Exclusive=USER GraceTime=0 Hidden=NO
         MaxNodes=UNLIMITED MaxTime=UNLIMITED MinNodes=0 LLN=NO MaxCPUsPerNode=UNLIMITED MaxCPUsPerSocket=UNLIMITED
         NodeSets=ALL
         Nodes=n[1-2]
         PriorityJobFactor=1 PriorityTier=1 RootOnly=NO ReqResv=NO OverSubscribe=NO
         OverTimeLimit=NONE PreemptMode=OFF
         State=UP TotalCPUs=8 TotalNodes=2 SelectTypeParameters=NONE
         JobDefaults=(null)
         DefMemPerNode=UNLIMITED MaxMemPerNode=UNLIMITED
         TRES=cpu=8,mem=2M,node=2,billing=8
  - run: scontrol update PartitionName=x OverSubscribe=SOME
    user: root
    stderr: |
      scontrol: error: Invalid input: OverSubscribe=SOME
      scontrol: error: Acceptable OverSubscribe values are NO, EXCLUSIVE, YES:#, and FORCE:#
    exit: 1
  - run: scontrol update PartitionName=x Exclusive=SOME
    user: root
    stderr: |
      scontrol: error: Invalid input: Exclusive=SOME
      scontrol: error: Acceptable Exclusive values are NO, NODE, USER, TOPO
    exit: 1
  - run: scontrol update PartitionName=x PreemptMode=SOME
    user: root
    stderr: 'scontrol: error: Invalid input: PreemptMode=SOME'
    exit: 1
