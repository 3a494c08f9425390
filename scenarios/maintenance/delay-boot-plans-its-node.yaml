name: A node is PLANNED for a job that waits out --delay-boot
known_difference: Backfill keeps no node for such a job, so n3 is idle
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    NodeFeaturesPlugins=node_features/helpers
    SchedulerParameters=sched_interval=3,bf_interval=3
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
  helpers.conf: |
    Feature=fast,slow Helper=/bin/true Flags=rebootless
    Feature=broken Helper=/bin/false
programs:
  Helper: '[ "$1" != broken ]'
steps:
  - run: sbatch -w n1 -C 'fast|slow' --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -w n2 -C broken --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -w n3 -C slow --delay-boot=10 --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - advance: 8s
  - await: {job: 1, state: RUNNING}
    within: 40s
  - advance: 8s
  - run: squeue -h -t all -S i -o '%i %T %r %N'
    stdout: |
      1 RUNNING None n1
      2 PENDING BeginTime
      3 PENDING ReqNodeNotAvail, May be reserved for other job
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,Features:24,features_act:24
    stdout: |
      n1    mix     fast,slow,broken        fast
      n2    down    fast,slow,broken        broken
      n3    plnd    fast,slow,broken        (null)
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    mix     mixed                                               none
      n2    down    down                                                Failed to set node feature(s): 'broken'
      n3    plnd    idle+planned                                        none
  - expect: {program: RebootProgram, calls: []}
