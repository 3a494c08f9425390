name: why step shows the phases of admission that were completed
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    NodeName=n1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
  job.sh: |
    #!/bin/sh
    srun -J huge -n9 true
    srun -J first -n2 sleep 100 &
    sleep 1
    srun -J second -n2 sleep 100
steps:
  - run: sbatch -n2 job.sh
  - advance: 10s
  - run: why step 1.0
    contains: [Step 1.0 is RUNNING on n1., "[done] lease", It was given 2 CPUs for 2 tasks]
  - run: why step 1.1
    stdout: |
      Step 1.1 has not started.
        A step gets its number only in the last phase of admission, within MaxStepCount=[..]
        The request for 'huge' was refused at 00:00:03.
        [done] authority and policy: [..]
        [stop] demand: [..]
        It is not tried again. [..]
        The request for 'second' was deferred at 00:00:04.
        [done] authority and policy: [..]
        [done] demand: [..]
        [done] backing: [..]
        [stop] capacity: [..]
        It holds nothing. [..]
      ...
  - advance: 5m
  - run: why step 1.1
    contains: [Step 1.1 is COMPLETED., is deferred at capacity, is admitted]
  - run: why step 1.batch
    contains: It needs no admission
