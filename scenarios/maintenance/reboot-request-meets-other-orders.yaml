name: What other orders, a job's start and a restart make of a reboot that waits
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    NodeName=n[1-7] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-7]: {boot: 28s}
steps:
  - run: sbatch -N7 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: scontrol reboot n[1-3]
  - run: scontrol reboot ASAP n[4-5]
  - run: scontrol reboot ASAP nextstate=RESUME n6
  - run: scontrol reboot ASAP nextstate=DOWN n7
  - run: scontrol show node n4
    contains: NextState=UNDRAIN
  - run: scontrol show node n6
    contains: NextState=RESUME
  - run: scontrol show node n7
    contains: NextState=DOWN
  - run: scontrol show node n4 --json
    contains: '"UNDRAIN"'
  - run: sbatch -w n1 --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - await: {job: 2, state: RUNNING}
    within: 20s
  - run: scontrol update NodeName=n2 State=RESUME
  - run: scontrol power down n3
  - run: scontrol update NodeName=n4 State=UNDRAIN
  - advance: 3s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    alloc@  allocated+reboot_requested                          none
      n2    mix     mixed                                               none
      n3    mix!    mixed+power_down                                    none
      n4    mix@    mixed+reboot_requested                              none
      n5    drng@   mixed+drain+reboot_requested                        Reboot ASAP
      n6    drng@   mixed+drain+reboot_requested                        Reboot ASAP
      n7    drng@   mixed+drain+reboot_requested                        Reboot ASAP
  - restart: controller
  - advance: 4s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    alloc@  allocated+reboot_requested                          none
      n2    mix     mixed                                               none
      n3    mix     mixed                                               none
      n4    mix@    mixed+reboot_requested                              none
      n5    drng@   mixed+drain+reboot_requested                        Reboot ASAP
      n6    drng@   mixed+drain+reboot_requested                        Reboot ASAP
      n7    drng@   mixed+drain+reboot_requested                        Reboot ASAP
  - run: sinfo -h -t reboot -o %N
    stdout: n[1,4-7]
  - run: scancel 1 2
  - await: {node: n1, has: [REBOOT_ISSUED]}
    within: 25s
  - await: sinfo -h -t reboot_issued -o %N
    stdout: n[1,4-7]
    within: 15s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    boot^   down+reboot_issued                                  reboot issued
      n2    idle    idle                                                none
      n3    idle    idle                                                none
      n4    boot^   down+reboot_issued                                  reboot issued
      n5    boot^   down+drain+reboot_issued                            Reboot ASAP : reboot issued
      n6    boot^   down+drain+reboot_issued                            Reboot ASAP : reboot issued
      n7    boot^   down+drain+reboot_issued                            Reboot ASAP : reboot issued
  - run: scontrol update NodeName=n1 State=IDLE
    stderr: 'slurm_update error: Invalid node state transition'
    exit: 1
  - run: scontrol update NodeName=n4 State=RESUME
  - run: scontrol update NodeName=n5 State=DRAIN Reason=late
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    boot^   down+reboot_issued                                  reboot issued
      n2    idle    idle                                                none
      n3    idle    idle                                                none
      n4    idle*   idle+not_responding                                 none
      n5    boot^   down+drain+reboot_issued                            late
      n6    boot^   down+drain+reboot_issued                            Reboot ASAP : reboot issued
      n7    boot^   down+drain+reboot_issued                            Reboot ASAP : reboot issued
  - restart: controller
  - await: sinfo -h -t reboot_issued -o %N
    stdout: ""
    within: 50s
  - advance: 4s
  - run: sinfo -h -N -n n[1-2,4-7] -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    idle    idle                                                none
      n2    idle    idle                                                none
      n4    idle    idle                                                none
      n5    idle    idle                                                none
      n6    idle    idle                                                none
      n7    down    down                                                Reboot ASAP : reboot issued : reboot complete
