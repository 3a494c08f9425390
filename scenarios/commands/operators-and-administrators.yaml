name: Operators edit reservations, and administrators also nodes, partitions and the configuration
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    AccountingStorageType=accounting_storage/slurmdbd
    NodeName=n[1-2] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=n1 Default=YES
    PartitionName=secret Nodes=n2 Hidden=YES
steps:
  - run: sacctmgr -i -Q add account lab
  - run: sacctmgr -i -Q add user user1 Account=lab AdminLevel=Operator
  - run: sacctmgr -i -Q add user user2 Account=lab AdminLevel=Administrator
  - advance: 3s
  - run: sinfo -h -o %R
    user: user1
    stdout: |
      p
      secret
  - run: sinfo -h -o %R
    user: user2
    stdout: |
      p
      secret
  - run: sinfo -h -o %R
    user: user3
    stdout: p
  - run: scontrol show node n2
    user: user3
    stdout: Node n2 not found
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+600 Duration=60 Nodes=n1 Users=user3
    user: user3
    stderr: 'Error creating the reservation: Invalid user id'
    exit: 1
  - run: scontrol create reservation ReservationName=r StartTime=now+600 Duration=60 Nodes=n1 Users=user3
    user: user1
    stdout: 'Reservation created: r'
  - run: scontrol update ReservationName=r Duration=30
    user: user3
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
  - run: scontrol update ReservationName=r Duration=30
    user: user1
    stdout: Reservation updated.
  - run: scontrol delete ReservationName=r
    user: user3
    stderr: 'delete_reservation ReservationName=r: Invalid user id'
    exit: 1
  - run: scontrol delete ReservationName=r
    user: user1
  - run: scontrol update NodeName=n1 State=DRAIN Reason=fan
    user: user1
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
  - run: scontrol update NodeName=n1 State=DRAIN Reason=fan
    user: user2
  - run: sinfo -h -R -o "%N %u %E"
    stdout: n1 user2 fan
  - run: scontrol update PartitionName=p MaxTime=10
    user: user1
    stderr: 'slurm_update error: Invalid user id'
    exit: 1
  - run: scontrol update PartitionName=p MaxTime=10
    user: user2
  - run: scontrol update PartitionName=p AllowQOS=nope
    stderr: 'slurm_update error: Invalid qos specification'
    exit: 1
  - run: scontrol update PartitionName=p DenyQOS=nope
    stderr: 'slurm_update error: Invalid qos specification'
    exit: 1
  - run: scontrol update PartitionName=p QOS=nope
    stderr: 'slurm_update error: Invalid qos specification'
    exit: 1
  - run: scontrol update PartitionName=p AllowQOS=normal
  - run: scontrol setdebug info
    user: user1
    stderr: slurm_set_debug_level error:Permission denied
    exit: 1
  - run: scontrol setdebug info
    user: user2
  - run: scontrol reconfigure
    user: user1
    stderr: slurm_reconfigure error:Invalid user id
    exit: 1
  - run: scontrol reconfigure
    user: user2
