name: Each bad option value has its own message and exit status
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=4 RealMemory=8000
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: sbatch -H -Nx --wrap true
    stderr: 'sbatch: error: "x" is not a valid node count'
    exit: 255
  - run: sbatch -H -N3-2 --wrap true
    stderr: 'sbatch: error: Maximum node count 2 is less than minimum node count 3'
    exit: 255
  - run: sbatch -H -n0 --wrap true
    stderr: 'sbatch: error: Invalid numeric value "0" for --ntasks.'
    exit: 1
  - run: sbatch -H -cx --wrap true
    stderr: 'sbatch: error: Invalid numeric value "x" for --cpus-per-task.'
    exit: 1
  - run: sbatch -H --mem=1.5G --wrap true
    stderr: 'sbatch: error: Invalid --mem specification'
    exit: 255
  - run: sbatch -H --mem=4GiB --wrap true
    stderr: 'sbatch: error: Invalid --mem specification'
    exit: 255
  - run: sbatch -H --mem-per-cpu=x --wrap true
    stderr: 'sbatch: error: Invalid --mem-per-cpu specification'
    exit: 255
  - run: sbatch -H --tmp=x --wrap true
    stderr: 'sbatch: error: Invalid --tmp specification'
    exit: 255
  - run: sbatch -H --begin=x --wrap true
    stderr: |
      Invalid time specification (pos=0): x
      sbatch: error: Invalid --begin specification
    exit: 255
  - run: sbatch -H --time-min=x --wrap true
    stderr: 'sbatch: error: Invalid --time-min specification'
    exit: 255
  - run: sbatch -H --signal=FOO --wrap true
    stderr: 'sbatch: error: Invalid --signal specification'
    exit: 255
  - run: sbatch -H --open-mode=x --wrap true
    stderr: 'sbatch: error: Invalid --open-mode specification'
    exit: 255
  - run: sbatch -H --exclusive=x --wrap true
    stderr: 'sbatch: error: Invalid --exclusive specification'
    exit: 255
  - run: sbatch -H -mfoo --wrap true
    stderr: 'sbatch: error: Invalid --distribution specification'
    exit: 255
  - run: sbatch -H --hint=x --wrap true
    stderr: 'sbatch: error: unrecognized --hint argument "x", see --hint=help'
    exit: 1
  - run: sbatch -H -Bx --wrap true
    stderr: 'sbatch: error: Invalid numeric value "x" for first arg of -B.'
    exit: 1
  - run: sbatch -H --mail-type=x --wrap true
    stderr: 'sbatch: error: Invalid --mail-type specification'
    exit: 255
  - run: sbatch -H --kill-on-invalid-dep=x --wrap true
    stderr: 'sbatch: error: Invalid --kill-on-invalid-dep specification'
    exit: 255
  - run: sbatch -H --array=x --wrap true
    stderr: 'sbatch: error: Batch job submission failed: Invalid job array specification'
    exit: 1
  - run: sbatch -H -w n[1 --wrap true
    stderr: 'sbatch: fatal: Invalid node list specified'
    exit: 1
  - run: sbatch -H --tres-per-task=cpu=2 -c3 --wrap true
    stderr: 'sbatch: fatal: You can not have --tres-per-task=cpu= and --cpus-per-task please use one or the other'
    exit: 1
  - run: sbatch -H -N2 -n1 --wrap true
    stdout: Submitted batch job 1
    stderr: "sbatch: warning: can't run 1 processes on 2 nodes, setting nnodes to 1"
  - run: sbatch -H --mem=1025K --wrap true
    stdout: Submitted batch job 2
  - run: sbatch -H --mem=2gb --wrap true
    stdout: Submitted batch job 3
  - run: squeue -h -S i -o '%D %m'
    stdout: |
      1 0
      1 2M
      1 2G
