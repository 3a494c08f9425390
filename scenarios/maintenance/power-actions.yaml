name: A PowerAction stands in for a program, or is chosen for one request
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    PowerAction=on Location=slurmctld Program=/bin/true
    PowerAction=halt Location=slurmd Program="/bin/true -h now"
    PowerAction=cold Location=slurmctld Program=/bin/true
    ResumeProgram=on
    SuspendTimeout=3
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-2]: {boots: [{}, boot: never]}
steps:
  - run: scontrol power down n1
    stderr: scontrol_power_nodes error:Invalid power action
    exit: 1
  - run: scontrol power down n1 Action=HALT Reason=night
  - await: {node: n1, has: [POWERED_DOWN]}
    within: 40s
  - run: scontrol power up n1 Action=halt
    stderr: scontrol_power_nodes error:Invalid power action
    exit: 1
  - run: scontrol power up n1
  - await: {node: n1, has: [POWERING_UP]}
    within: 20s
  - run: scontrol reboot n2
    stderr: |
      scontrol: error: RebootProgram isn't defined
      scontrol_reboot_nodes error:Unspecified error
    exit: 1
  - run: scontrol reboot action=cold n2
  - await: {node: n2, has: [REBOOT_ISSUED]}
    within: 20s
  - advance: 2s
  - start: n[1-2]
  - advance: 4s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    idle    idle                                                none
      n2    idle    idle                                                none
      n3    idle    idle                                                none
