name: Static nodes with reboots, changeable features, and scripts that take time
conf: .
nodes:
  node[1-4]: {boot: 3m}
programs:
  Prolog: sleep 3
  PrologSlurmctld: sleep 2
  EpilogSlurmctld: sleep 2
