name: Which refusals use up a job id
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    Licenses=lic:2
    NodeName=n[1-2] CPUs=2 RealMemory=1000 Features=a
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -w n1 -x n1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid node name specified'
    exit: 1
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - run: sbatch -L nope --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - run: sbatch -L lic:3 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid license specification'
    exit: 1
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 2
  - run: sbatch -a 1001 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Invalid job array specification'
    exit: 1
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 3
  - run: sbatch --nice=-1 --wrap 'sleep infinity'
    user: user1
    stderr: 'sbatch: error: Batch job submission failed: Invalid --nice value'
    exit: 1
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 4
  - run: sbatch --reservation=nope --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested reservation is invalid'
    exit: 1
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 6
  - run: sbatch -d afterok:99 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Job dependency problem'
    exit: 1
  - run: sbatch -d afternotok:99 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Job dependency problem'
    exit: 1
  - run: sbatch -H -d afterany:99 --wrap 'sleep infinity'
    stdout: Submitted batch job 9
  - run: sbatch -H -d after:99 --wrap 'sleep infinity'
    stdout: Submitted batch job 10
  - run: sbatch -H -d aftercorr:99 --wrap 'sleep infinity'
    stdout: Submitted batch job 11
  - run: sbatch -d whenever:1 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Job dependency problem'
    exit: 1
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 13
  - run: sbatch -C a -w n1 -N1 -n3 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested node configuration is not available'
    exit: 1
  - run: sbatch --mem-per-cpu=2000 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: Memory specification can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch --mem-per-cpu=600 -c2 --wrap 'sleep infinity'
    stdout: Submitted batch job 16
  - run: sbatch --mem=2000 -c3 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: CPU count per node can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch --sockets-per-node=3 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: Socket, core and/or thread specification can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch --threads-per-core=2 --wrap 'sleep infinity'
    stderr: |
      sbatch: error: Socket, core and/or thread specification can not be satisfied
      sbatch: error: Batch job submission failed: Requested node configuration is not available
    exit: 1
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 20
  - run: sbatch -t 60 --deadline=now+10minutes --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - run: sbatch --deadline=2020-01-01 --wrap 'sleep infinity'
    stderr: 'sbatch: error: Batch job submission failed: Requested time limit is invalid (missing or exceeds some limit)'
    exit: 1
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 21
  - run: sbatch --test-only -N3 --wrap true
    stderr: 'allocation failure: Requested node configuration is not available'
    exit: 1
  - run: sbatch --test-only -n5 --wrap true
    stderr: 'allocation failure: Requested node configuration is not available'
    exit: 1
  - run: sbatch --test-only -n3 --wrap true
    stderr: 'sbatch: Job 24 to start at [..] a using 3 processors on nodes n[1-2] in partition main'
  - run: sbatch -H --wrap 'sleep infinity'
    stdout: Submitted batch job 25
