name: A reboot that outlasts ResumeTimeout leaves its node DOWN, and a late registration changes nothing
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    ResumeTimeout=12
    ResumeFailProgram=/opt/cloud/fail
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n[1-3]: {boots: [{}, boot: never]}
steps:
  - run: scontrol reboot n1
  - run: scontrol reboot ASAP n2
  - run: scontrol reboot nextstate=RESUME n3
  - await: sinfo -h -t reboot_issued -o %N
    stdout: n[1-3]
    within: 25s
  - await: sinfo -h -t reboot_issued -o %N
    stdout: ""
    within: 30s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    down    down                                                reboot requested : reboot issued : reboot timed out
      n2    drain   down+drain                                          Reboot ASAP : reboot issued : reboot timed out
      n3    down    down                                                reboot requested : reboot issued : reboot timed out
  - start: n[1-3]
  - advance: 5s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: |
      n1    down    down                                                reboot requested : reboot issued : reboot timed out
      n2    drain   down+drain                                          Reboot ASAP : reboot issued : reboot timed out
      n3    down    down                                                reboot requested : reboot issued : reboot timed out
  - expect: {program: ResumeFailProgram, calls: []}
