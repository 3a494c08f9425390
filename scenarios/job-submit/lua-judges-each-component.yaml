name: A script judges each component, and its messages carry the component's offset
description: What sbatch is given for a later component also holds for the first.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    JobSubmitPlugins=lua
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
  job_submit.lua: |
    function slurm_job_submit(job, partitions, uid)
      slurm.log_user("seen %s", tostring(job.het_job_offset))
      job.comment = "offset " .. tostring(job.het_job_offset)
      if job.name == "bad" or job.min_nodes == 2 then return slurm.ERROR end
      return slurm.SUCCESS
    end
    function slurm_job_modify(job, record, partitions, uid) return slurm.SUCCESS end
steps:
  - run: "sbatch -n1 : -N2 --wrap true"
    stderr: |
      sbatch: error: 0: seen 0.0
      sbatch: error: 1: seen 1.0
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: "sbatch -H -n1 : -n1 -J second --wrap true"
    stdout: Submitted batch job 1
    stderr: |
      sbatch: 0: seen 0.0
      sbatch: 1: seen 1.0
  - run: "sbatch -H -n1 -J first : -n1 -J second --wrap true"
    stdout: Submitted batch job 3
    stderr: |
      sbatch: 0: seen 0.0
      sbatch: 1: seen 1.0
  - run: "sbatch -H -n1 : -n1 : -n1 -J third -t 5 --wrap true"
    stdout: Submitted batch job 5
    stderr: |
      sbatch: 0: seen 0.0
      sbatch: 1: seen 1.0
      sbatch: 2: seen 2.0
  - run: squeue -h -S i -o '%i %j %l'
    stdout: |
      1+0 second UNLIMITED
      1+1 second UNLIMITED
      3+0 first UNLIMITED
      3+1 second UNLIMITED
      5+0 third 5:00
      5+1 third 5:00
      5+2 third 5:00
  # Slurm prints the last of these lines before the others in some runs.
  - run: "salloc -n1 : -N2 true"
    stderr_contains:
      - 'salloc: error: 0: seen 0.0'
      - 'salloc: error: 1: seen 1.0'
      - 'salloc: error: Job submit/allocate failed: Unspecified error'
      - 'salloc: Job allocation 8 has been revoked.'
    exit: 1
  - run: "sbatch --test-only -n1 : -n1 --wrap true"
    stderr: |
      sbatch: 0: seen 4294967294.0
      sbatch: 1: seen 4294967294.0
      sbatch: Job 9 to start at [..] using 2 processors on n1
  - run: "srun -n1 : -n1 true"
    stderr: |
      srun: 0: seen 0.0
      srun: 1: seen 1.0
      srun: job 11 queued and waiting for resources
      srun: job 11 has been allocated resources
