name: scontrol checks log levels and debug flags, and shows the level that was set
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol schedloglevel enable
    stderr: slurm_set_schedlog_level error:Requested operation is presently disabled
    exit: 1
  - run: scontrol schedloglevel 7
    stderr: 'invalid schedlog level: 7'
    exit: 1
  - run: scontrol schedloglevel 1
    user: user1
    stderr: slurm_set_schedlog_level error:Permission denied
    exit: 1
  - run: scontrol setdebugflags +nope
    stderr: |
      scontrol: error: Invalid DebugFlag: nope
      invalid debug flag: +nope
    exit: 1
  - run: scontrol setdebugflags Backfill
    stderr: |
      invalid debug flag: Backfill
      Usage: setdebugflags {+|-}NAME [{+|-}NAME] [nodes=<NODES>]
    exit: 1
  - run: scontrol setdebugflags +Backfill -Power
  - run: scontrol setdebugflags +Backfill
    user: user1
    stderr: slurm_set_debug_flags error:Permission denied
    exit: 1
  - run: scontrol update SlurmctldDebug=nope
    stderr: 'invalid debug level: nope'
    exit: 1
  - run: scontrol setdebug 3 foo
    stderr: 'Invalid option: 3'
    exit: 1
  - run: scontrol setdebug 6
  - run: scontrol show config
    stdout: |
      ...
      SlurmctldDebug          = debug2
      ...
