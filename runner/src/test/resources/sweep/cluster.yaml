# format-1/ holds the digests of this file and of two-jobs.swf, so neither may change.
name: One cloud node that costs 1 a second
files:
  slurm.conf: |
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=300
    ResumeTimeout=600
    NodeName=n1 CPUs=1 State=CLOUD
    PartitionName=all Nodes=ALL Default=YES
nodes:
  n1: {boot: 100s, price: 3600}
