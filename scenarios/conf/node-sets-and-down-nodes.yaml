name: A NodeSet joins the nodes with a feature to those it lists, and DownNodes replaces a node's state
description: A CLOUD node that DownNodes names is no longer a cloud node.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=a[9-10] State=CLOUD Feature=fast
    NodeName=b,c State=CLOUD
    NodeSet=chosen Feature=fast Nodes=b
    DownNodes=c Reason="bad fan"
    PartitionName=some Nodes=chosen Default=YES
    PartitionName=rest Nodes=c
steps:
  - run: sinfo -h -o '%P %N %E'
    stdout: |
      some* a[9-10],b none
      rest c bad fan
  - run: sinfo -h -p rest -O StateComplete:40
    stdout: down
