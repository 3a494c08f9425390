name: sbatch gives the leader those options of later components that carry over
description: The last value on the command line counts, unless the leader has its own, from a directive or a variable too. salloc does not do so.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
  named.sh: |
    #!/bin/bash
    #SBATCH -J script
    #SBATCH hetjob
    sleep infinity
  later.sh: |
    #!/bin/bash
    #SBATCH -n1
    #SBATCH hetjob
    #SBATCH -J second -t 5
    sleep infinity
steps:
  - run: "sbatch -t 120 : -H -t 60 --comment=c -J b --nice=5 --mem=100 -n2 : --comment=d --wrap 'sleep infinity'"
    stdout: Submitted batch job 1
  - run: 'sbatch -H : -t 60 -J typed --comment=c named.sh'
    stdout: Submitted batch job 4
  - run: "SBATCH_JOB_NAME=set sbatch -H : -J typed --wrap 'sleep infinity'"
    stdout: Submitted batch job 6
  - run: sbatch -H later.sh
    stdout: Submitted batch job 8
  - {run: 'salloc -H : -t 60 -J b --comment=c', background: true}
  - advance: 5s
  - run: squeue -h -S i -O JobArrayID:6,Name:7,TimeLimit:8,Comment:8,Nice:3,MinMemory:6,NumCPUs:3,Reason:12
    stdout: |
      1+0   b      2:00:00 d       5  100M  1  JobHeldUser
      1+1   b      1:00:00 c       5  100M  2  JobHeldUser
      1+2   b      1:00:00 d       5  100M  1  JobHeldUser
      4+0   script 1:00:00 c       0  0     1  JobHeldUser
      4+1   typed  1:00:00 c       0  0     1  JobHeldUser
      6+0   set    UNLIMITE(null)  0  0     1  JobHeldUser
      6+1   typed  UNLIMITE(null)  0  0     1  JobHeldUser
      8+0   later.sUNLIMITE(null)  0  0     1  JobHeldUser
      8+1   second 5:00    (null)  0  0     1  JobHeldUser
      10+0  interacUNLIMITE(null)  0  0     1  JobHeldUser
      10+1  b      1:00:00 c       0  0     1  JobHeldUser
