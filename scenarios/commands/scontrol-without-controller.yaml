name: scontrol and scancel give up when the controller stays down
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    MessageTimeout=2
    NodeName=n1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - stop: controller
  - run: scontrol ping
    stdout: |
      Slurmctld(primary) at ctl is DOWN
      *****************************************
      ** RESTORE SLURMCTLD DAEMON TO SERVICE **
      *****************************************
    exit: 1
  - run: scontrol show hostnames 'n[1-2]'
    stdout: |
      n1
      n2
  - run: scontrol show job
    stderr: 'slurm_load_jobs error: Unable to contact slurm controller (connect failure)'
    exit: 1
  - run: scontrol show node
    stderr: 'slurm_load_node error: Unable to contact slurm controller (connect failure)'
    exit: 1
  - run: scontrol show partition
    stderr: 'slurm_load_partitions error: Unable to contact slurm controller (connect failure)'
    exit: 1
  - run: scontrol show config
    stderr: slurm_load_ctl_conf error:Unable to contact slurm controller (connect failure)
    exit: 1
  - run: scontrol hold 1
    stderr: |
      Unexpected message received for job 1
      slurm_suspend error:Unexpected message received
    exit: 1
  - run: scontrol requeue 1
    stderr: Unexpected message received for job 1
    exit: 1
  - run: scontrol update JobId=1 TimeLimit=5
    stderr: Unexpected message received for job 1
    exit: 1
  - run: scontrol update NodeName=n1 State=RESUME
    stderr: 'slurm_update error: Unable to contact slurm controller (connect failure)'
    exit: 1
  - run: scontrol reconfigure
    stderr: slurm_reconfigure error:Unable to contact slurm controller (connect failure)
    exit: 1
  - run: scancel 1
    stderr: 'scancel: error: Kill job error on job id 1: Unable to contact slurm controller (connect failure)'
    exit: 8
  - run: scancel -u root
    stderr: 'slurm_load_jobs error: Unable to contact slurm controller (connect failure)'
    exit: 1
