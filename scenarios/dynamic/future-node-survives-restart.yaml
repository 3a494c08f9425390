name: A machine under slurmd -F keeps its node through restarts, and another takes the node once it is FUTURE again
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=sched_interval=2,bf_interval=2
    MaxNodeCount=8
    NodeName=f[1-2] Sockets=1 CoresPerSocket=2 State=FUTURE
    PartitionName=p Nodes=ALL Default=YES
nodes:
  vm[1-2]: {slurmd: -F, cores: 2}
steps:
  - start: vm1
  - await: {node: f1, state: IDLE+DYNAMIC_FUTURE}
    within: 20s
  - advance: 3s
  - restart: vm1
  - advance: 4s
  - restart: controller
  - advance: 6s
  - run: sinfo -h -N --future -O 'NodeList:|,NodeHost:|,StateComplete:'
    stdout: |
      f1|vm1|idle+dynamic_future
      f2|f2|future
  - stop: vm1
  - run: scontrol update NodeName=f1 State=FUTURE
  - start: vm2
  - advance: 6s
  - run: sinfo -h -N --future -O 'NodeList:|,NodeHost:|,StateComplete:'
    stdout: |
      f1|vm2|idle+dynamic_future
      f2|f2|future
