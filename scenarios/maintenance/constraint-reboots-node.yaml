name: A job whose changeable feature is not active reboots an idle node, and prefers one that needs no reboot
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    NodeFeaturesPlugins=node_features/helpers
    SlurmctldParameters=reboot_from_controller
    SchedulerParameters=sched_interval=3
    NodeName=n[1-2] CPUs=2 Features=amd
    NodeName=n3 CPUs=2 Features=intel
    PartitionName=p Nodes=ALL Default=YES
  helpers.conf: |
    Feature=nps1,nps2 Helper=/bin/true
    NodeName=n3 Feature=mig=on Helper=/bin/true
    MutuallyExclusive=nps1,nps2
nodes:
  n[1-3]: {boot: 5s}
programs:
  Helper: "true"
steps:
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: |
      n1    idle    nps1,nps2,amd           amd
      n2    idle    nps1,nps2,amd           amd
      n3    idle    nps1,nps2,mig=on,intel  intel
  - run: sbatch -w n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: sbatch -C nps2 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - await: {job: 2, state: CONFIGURING}
    within: 20s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: |
      n1    mix     nps1,nps2,amd           amd
      n2    mix^    nps1,nps2,amd           nps2,amd
      n3    idle    nps1,nps2,mig=on,intel  intel
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    mix     mixed                                               none
      n2    mix^    mixed+reboot_issued+not_responding+powering_up      none
      n3    idle    idle                                                none
  - await: {job: 2, state: RUNNING}
    within: 50s
  - run: sbatch -C nps2 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch -C 'nps1&amd' --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - advance: 6s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 RUNNING None n2
      3 RUNNING None n2
      4 PENDING Resources
  - run: scancel 2 3
  - await: {job: 4, state: RUNNING}
    within: 70s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: |
      n1    mix     nps1,nps2,amd           amd
      n2    mix     nps1,nps2,amd           nps1,amd
      n3    idle    nps1,nps2,mig=on,intel  intel
  - expect: {program: RebootProgram, calls: [n2, n2]}
  - run: scontrol reconfigure
  - advance: 5s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: |
      n1    mix     nps1,nps2,amd           amd
      n2    mix     nps1,nps2,amd           amd
      n3    idle    nps1,nps2,mig=on,intel  intel
