name: A node that does not answer is rebooted only once it is DOWN, and one that boots unasked loses its request
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    ResumeTimeout=15
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -w n2 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - stop: n1
  - run: scontrol update NodeName=n1 State=NoResp
  - run: scontrol reboot n1
  - run: scontrol reboot ASAP n2
  - advance: 13s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    boot*   idle+reboot_requested+not_responding                reboot requested
      n2    drng@   mixed+drain+reboot_requested                        Reboot ASAP
      n3    idle    idle                                                none
  - start: n2
  - run: scontrol update NodeName=n1 State=DOWN Reason=lost
  - await: {node: n1, has: [REBOOT_ISSUED]}
    within: 15s
  - advance: 3s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    boot^   down+reboot_issued+not_responding                   lost : reboot issued
      n2    down    down                                                Node unexpectedly rebooted
      n3    idle    idle                                                none
  - await: {node: n1, lacks: [REBOOT_ISSUED]}
    within: 35s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    down*   down+not_responding                                 lost : reboot issued : reboot timed out
      n2    down    down                                                Node unexpectedly rebooted
      n3    idle    idle                                                none
  - expect: {program: RebootProgram, calls: []}
