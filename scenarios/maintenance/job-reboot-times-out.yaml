name: A job whose node does not come back from its reboot is requeued
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    RebootProgram=/opt/site/reboot
    ResumeTimeout=12
    ResumeFailProgram=/opt/cloud/fail
    NodeName=n1 CPUs=2
    PartitionName=p Nodes=ALL Default=YES
nodes:
  n1: {boots: [{}, boot: never]}
steps:
  - run: sbatch --reboot --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: CONFIGURING}
    within: 20s
  - await: {job: 1, restarts: 1}
    within: 40s
  - advance: 2s
  - run: sinfo -h -N -O NodeList:6,StateCompact:8,StateComplete:52,Reason:110
    stdout: n1    down~   down+powered_down                                   ResumeTimeout reached
  - expect: {program: ResumeFailProgram, calls: [n1]}
