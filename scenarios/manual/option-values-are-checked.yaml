name: The values of options are checked, also where they decide nothing
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a
    NodeName=n3 Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=4000 Gres=gpu:2 Features=a,b
    PartitionName=main Nodes=ALL Default=YES
    GresTypes=gpu
    ClusterName=lab
    Licenses=cad:4,mat:2
    DefMemPerCPU=100
  gres.conf: |
    Name=gpu File=/dev/nvidia[0-1]
steps:
  - run: sbatch -H --cpu-freq=bogus --wrap true
    stderr: |
      sbatch: error: unrecognized --cpu-freq argument "bogus"
      sbatch: error: Invalid --cpu-freq argument
    exit: 255
  - run: sbatch -H --cpu-freq=high-low --wrap true
    stderr: |
      sbatch: error: You must explicitly choose a governor when defining a range. Please specify only one value for the desired frequency (p1) or choose a specific governor (p3).
      sbatch: error: Invalid --cpu-freq argument
    exit: 255
  - run: sbatch -H --cpu-freq=high-low:ondemand --wrap true
    stderr: |
      sbatch: error: min cpu-frec (high) must be < max cpu-freq (low)
      sbatch: error: Invalid --cpu-freq argument
    exit: 255
  - run: sbatch -H --cpu-freq=low:ondemand --wrap true
    stderr: |
      sbatch: error: gov on cpu-frec (ondemand) illegal without max
      sbatch: error: Invalid --cpu-freq argument
    exit: 255
  - run: sbatch -H --cpu-freq=performance --wrap true
    stdout: Submitted batch job 1
  - run: sbatch -H --cpu-freq=1000-2000:bogus --wrap true
    stderr: |
      sbatch: error: illegal governor: bogus on --cpu-freq
      sbatch: error: Invalid --cpu-freq argument
    exit: 255
  - run: sbatch -H --cpu-freq=schedutil --wrap true
    stderr: |
      sbatch: error: governor of schedutil is not allowed in slurm.conf
      sbatch: error: Invalid --cpu-freq argument
    exit: 255
  - run: sbatch -H --gpu-freq=bogus --wrap true
    stderr: 'sbatch: error: Invalid --gpu-freq argument: gpu:bogus'
    exit: 255
  - run: sbatch -H --gpu-freq=memory=high,verbose --wrap true
    stdout: Submitted batch job 2
  - run: sbatch -H --mem-bind=bogus --wrap true
    stderr: 'sbatch: error: unrecognized --mem-bind argument "bogus"'
    exit: 255
  - run: sbatch -H --mem-bind=map_mem --wrap true
    stderr: 'sbatch: error: missing list for "--mem-bind=map_mem:<list>"'
    exit: 255
  - run: sbatch -H --mem-bind=map_mem:0,1,v --wrap true
    stdout: Submitted batch job 3
  - run: sbatch -H --profile=bogus --wrap true
    stderr: 'sbatch: error: invalid --profile=bogus option'
    exit: 255
  - run: sbatch -H --profile=none,task --wrap true
    stdout: Submitted batch job 4
  - run: sbatch -H --acctg-freq=30 --wrap true
    stdout: Submitted batch job 5
  - run: sbatch -H --acctg-freq=task=5,bogus=3 --wrap true
    stderr: 'sbatch: error: Invalid --acctg-freq specification: bogus=3'
    exit: 255
  - run: sbatch -H --switches=bogus --wrap true
    stderr: 'sbatch: error: Invalid numeric value "bogus" for --switches.'
    exit: 1
  - run: sbatch -H --switches=1@bogus --wrap true
    stdout: Submitted batch job 6
  - run: sbatch -H --wait-all-nodes=2 --wrap true
    stderr: 'sbatch: error: Invalid --wait-all-nodes specification'
    exit: 255
  - run: sbatch -H --wait-all-nodes=x --wrap true
    stderr: 'sbatch: error: Invalid numeric value "x" for --wait-all-nodes.'
    exit: 1
  - run: sbatch -H --signal=R:USR1 --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Preemption is required but is disabled on this system'
    exit: 1
  - run: sbatch -H --resv-ports --wrap true
    stderr: 'sbatch: error: Slurmstepd step management must be enabled to use --resv-ports for job allocations'
    exit: 1
  - run: sbatch -H --delay-boot=x --wrap true
    stderr: 'sbatch: error: Invalid --delay-boot specification'
    exit: 255
  - run: sbatch -H --oom-kill-step=2 --wrap true
    stderr: 'sbatch: error: Invalid --oom-kill-step specification'
    exit: 255
  - run: sbatch -H --propagate=bogus --wrap true
    stderr: |
      sbatch: error: Bad rlimit name: bogus
      sbatch: error: --propagate=bogus is not valid.
    exit: 1
  - run: sbatch -H --no-kill=bogus --wrap true
    stderr: 'sbatch: error: Invalid --no-kill specification'
    exit: 255
  - run: sbatch -H --mail-type=none --wrap true
    stdout: Submitted batch job 7
  - run: sbatch -H -B2-1 --wrap true
    stdout: Submitted batch job 8
  - run: sbatch -H --tres-bind=gres/gpu:map --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: sbatch -H --tres-bind=gres/nic:closest --wrap true
    stdout: Submitted batch job 9
  - run: sbatch -H --tres-bind=gres/gpu:verbose --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: sbatch -H --tres-bind=gres/gpu:single:0 --wrap true
    stdout: Submitted batch job 10
  - run: sbatch -H -x./missing --wrap true
    stderr: 'sbatch: error: slurm_allocate_resources error opening file ./missing, No such file or directory'
    exit: 1
  - run: sbatch -H --gres-flags=enforce-binding,disable-binding --wrap true
    stderr: 'sbatch: error: Invalid --gres-flags combo: disable-binding and enforce-binding are mutually exclusive.'
    exit: 255
  - run: sbatch -H --gres-flags=allow-task-sharing --wrap true
    stderr: 'sbatch: error: --gres-flags=allow-task-sharing is only used with srun.'
    exit: 255
  - run: sbatch -H --gres-flags=one-task-per-sharing --wrap true
    stderr: 'sbatch: error: In order to use --gres-flags=one-task-per-sharing you must also have SelectTypeParameters=MULTIPLE_SHARING_GRES_PJ in your slurm.conf'
    exit: 255
  - run: sbatch -H -mplane --wrap true
    stderr: |
      sbatch: error: Invalid plane size or size not specified
      sbatch: error: Invalid --distribution specification
    exit: 255
  - run: srun -Q --cpu-bind=bogus true
    stderr: |
      srun: error: unrecognized --cpu-bind argument "bogus"
      srun: fatal: Failed to parse --cpu-bind= values.
    exit: 1
  - run: srun -Q --cpu-bind=map_cpu true
    stderr: |
      srun: error: missing list for "--cpu-bind=map_cpu:<list>"
      srun: fatal: Failed to parse --cpu-bind= values.
    exit: 1
  - run: srun -Q --cpu-bind=map_cpu:0,1 true
  - run: srun -Q --cpu-bind=mask_cpu:0x100 true
  - run: srun -Q --mpi=bogus true
    stderr: |
      srun: error: MPI: Cannot create context for mpi/bogus
      srun: error: MPI: Unable to load any plugin
      srun: error: Invalid MPI type 'bogus', --mpi=list for acceptable types
    exit: 1
  - run: srun -Q --mpi=pmi2 true
  - run: srun -Q --mpi=list true
    stdout: |
      MPI plugin types are...
      	none
      	cray_shasta
      	pmi2
  - run: srun -Q --resv-ports true
  - run: srun -Q --slurmd-debug=error true
  - run: srun -Q --threads=x true
    stderr: 'srun: error: Invalid numeric value "x" for --threads.'
    exit: 1
  - run: srun -Q --treewidth=x true
    stderr: 'srun: error: Invalid --treewidth value: x'
    exit: 255
  - run: srun -Q --msg-timeout=x true
    stderr: 'srun: error: Invalid numeric value "x" for --msg-timeout.'
    exit: 1
  - run: srun -Q --tres-bind=closest true
    stderr: 'srun: error: Unable to allocate resources: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: srun -Q -Kx true
    stderr: 'srun: error: Invalid numeric value "x" for --kill-on-bad-exit.'
    exit: 1
  - run: srun -Q --gres=help true
    stdout: |
      Valid gres options are:
      gpu[[:type]:count]
  - run: salloc -Q --gpus=1 srun --tres-bind=closest true
    stderr: 'srun: error: Unable to create step for job 16: Invalid Trackable RESource (TRES) specification'
    exit: 1
  - run: salloc --container=/c true
    stderr: 'salloc: error: --container requires LaunchParameters=use_interactive_step'
    exit: 1
  - run: SBATCH_NO_KILL=bogus sbatch -H --wrap true
    stderr: 'sbatch: error: Invalid --no-kill specification'
    exit: 255
  - run: sbatch --gres=help
    stdout: |
      Valid gres options are:
      gpu[[:type]:count]
