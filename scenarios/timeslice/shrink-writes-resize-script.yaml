name: Within a job, scontrol writes a script that corrects the variables of the job that it has shrunk
description: Later steps then fit the smaller job.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
  job.sh: |
    #!/bin/bash
    scontrol update JobId=$SLURM_JOB_ID NumNodes=2
    . ./slurm_job_${SLURM_JOB_ID}_resize.sh
    srun printenv SLURMD_NODENAME | sort
    scontrol update JobId=$SLURM_JOB_ID NodeList=n1
steps:
  - run: sbatch -N3 -n3 job.sh
    stdout: Submitted batch job 1
  - await: {job: 1, state: COMPLETED}
    within: 30s
  - run: cat slurm-1.out slurm_job_1_resize.sh slurm_job_1_resize.csh
    stdout: |
      To reset Slurm environment variables, execute
        For bash or sh shells:  . ./slurm_job_1_resize.sh
        For csh shells:         source ./slurm_job_1_resize.csh
      n1
      n2
      To reset Slurm environment variables, execute
        For bash or sh shells:  . ./slurm_job_1_resize.sh
        For csh shells:         source ./slurm_job_1_resize.csh
      export SLURM_NODELIST="n1"
      export SLURM_JOB_NODELIST="n1"
      export SLURM_NNODES=1
      export SLURM_JOB_NUM_NODES=1
      export SLURM_JOB_CPUS_PER_NODE="1"
      setenv SLURM_NODELIST "n1"
      setenv SLURM_JOB_NODELIST "n1"
      setenv SLURM_NNODES 1
      setenv SLURM_JOB_NUM_NODES 1
      setenv SLURM_JOB_CPUS_PER_NODE "1"
