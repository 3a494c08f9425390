name: why tells where a dynamic node came from, and why a machine has no node
files:
  slurm.conf: |
    MaxNodeCount=2
    NodeName=spare1 Sockets=1 CoresPerSocket=2 State=FUTURE
    PartitionName=main Nodes=ALL Default=YES
nodes:
  pod[1-2]: {slurmd: -Z}
  vm1: {slurmd: -F, cores: 2}
steps:
  - run: why node pod1
    contains: ["The controller has no node pod1.", "so does slurmd -Z", "has never been up"]
  - start: pod[1-2],vm1
  - run: why node pod1
    contains: ["not in slurm.conf, but dynamic: at 00:00:00 pod1 joins the cluster"]
  - run: why node pod2
    contains: ["the cluster has all of its MaxNodeCount=2", "its slurmd runs"]
  - run: why node spare1
    contains: ["The machine vm1 has taken it with slurmd -F", "In reality the machine vm1 has been up"]
  - run: why node vm1
    contains: Its slurmd -F has taken the node spare1.
  - advance: 1m
  - run: scontrol delete NodeName=pod1
  - run: why node pod1
    contains: It was deleted at 00:01:00.
  - advance: 1s
  - stop: controller
  - run: why node pod2
    contains: has no state, because the controller is down
