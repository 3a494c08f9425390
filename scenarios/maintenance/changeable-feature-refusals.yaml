name: Constraints on changeable features that are refused, and who may ask for a reboot
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    NodeFeaturesPlugins=node_features/helpers
    NodeName=n[1-2] CPUs=2 Features=amd
    PartitionName=p Nodes=ALL Default=YES
  helpers.conf: |
    Feature=nps1,nps2,mig Helper=/bin/true
    MutuallyExclusive=nps1,nps2
    AllowUserBoot=root,user1
steps:
  - run: sbatch -H -C 'nps1&nps2' --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid feature specification'
    exit: 1
  - run: sbatch -H -C 'nps1|nps2' --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -H -C '[nps1|nps2]' --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid feature specification'
    exit: 1
  - run: sbatch -H -C 'nps1*2' --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid feature specification'
    exit: 1
  - run: sbatch -H -C 'amd&(nps1|mig)&nps2' --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid feature specification'
    exit: 1
  - run: sbatch -H -C nps1 --wrap 'sleep infinity'
    user: user2
    stderr: 'sbatch: error: Batch job submission failed: Invalid feature specification'
    exit: 1
  - run: sbatch -H -C nps1 --wrap 'sleep infinity'
    user: user1
    stdout: Submitted batch job 2
  - run: scontrol update NodeName=n2 ActiveFeatures=nps1
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: |
      n1    idle    nps1,nps2,mig,amd       amd
      n2    idle    nps1,nps2,mig,amd       nps1,amd
  - run: sbatch -C nps1 --wrap 'sleep infinity'
    user: user2
    stdout: Submitted batch job 3
  - advance: 5s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 PENDING JobHeldUser
      2 PENDING JobHeldUser
      3 RUNNING None n2
  - run: scontrol update NodeName=n1 AvailableFeatures=amd,nps1,fast
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: |
      n1    idle    amd,nps1,fast           amd
      n2    mix     nps1,nps2,mig,amd       nps1,amd
  - run: scontrol show config
    stdout: |
      ...
      Node Features Configuration:
      ----- node_features/helpers -----
      Feature                 = nps1 Helper=/bin/true
      Feature                 = nps2 Helper=/bin/true
      Feature                 = mig Helper=/bin/true
      MutuallyExclusive       = nps1,nps2
      AllowUserBoot           = root(0),user1(61001)
      BootTime                = 300
      ExecTime                = 10

      Slurmctld(primary) at ctl is UP
