name: A script sees each component, and --quiet silences what it says of an accepted job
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
      if job.name == "bad" then return slurm.ERROR end
      return slurm.SUCCESS
    end
    function slurm_job_modify(job, record, partitions, uid) return slurm.SUCCESS end
steps:
  - run: sbatch --quiet --wrap 'sleep infinity'
  - run: sbatch --quiet -J bad --wrap 'sleep infinity'
    stderr: |
      sbatch: error: seen 4294967294.0
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: srun --quiet true
  - run: salloc --quiet true
  - run: sbatch --quiet --test-only --wrap 'sleep infinity'
  - run: "sbatch -n1 : -n1 --wrap 'sleep infinity'"
    stdout: Submitted batch job 5
    stderr: |
      sbatch: 0: seen 0.0
      sbatch: 1: seen 1.0
  - run: "sbatch -n1 : -n1 -J bad --wrap 'sleep infinity'"
    stderr: |
      sbatch: error: 0: seen 0.0
      sbatch: error: Batch job submission failed: Unspecified error
    exit: 1
  - run: squeue -h -S i -o '%i %k'
    stdout: |
      1 offset 4294967294.0
      5+0 offset 0.0
      5+1 offset 1.0
