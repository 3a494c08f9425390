name: why gives the causes of a job's end, also when the controller is down or has forgotten it
files:
  slurm.conf: |
    SelectTypeParameters=CR_CPU
    JobRequeue=0
    NodeName=n[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES DefaultTime=2
steps:
  - run: sbatch -w n1 --wrap 'exit 3'
  - run: sbatch -w n1 --wrap 'sleep 600'
  - run: sbatch -w n2 --wrap 'sleep 600'
  - run: sbatch -w n2 --requeue --wrap 'sleep 600'
  - await: {job: 4, state: RUNNING}
  - run: scontrol update NodeName=n2 State=DOWN Reason=smoke
  - await: {job: 2, state: TIMEOUT}
  - run: why job 1
    contains: [Job 1 is FAILED (NonZeroExitCode)., MinJobAge=300 seconds (the default)]
  - run: why job 2
    contains: [Job 2 is TIMEOUT, DefaultTime, OverTimeLimit=0]
  - run: why job 3
    contains:
      - Job 3 is NODE_FAIL (NodeDown).
      - "Behind that: n2 is updated: State=DOWN, by root. See why node n2."
      - JobRequeue=0
  - run: why job 4
    contains: [its own --requeue, "Out of service: n2"]
  - run: why node n2
    contains: [It has been DOWN since 00:00:03, ReturnToService=0, "The way out: scontrol update NodeName=n2 State=RESUME"]
  - advance: 10m
  - run: why job 3
    contains: [Job 3 was NODE_FAIL when the controller last knew it., has dropped its record, Behind that]
  - stop: controller
  - run: why job 4
    contains: [Job 4 was PENDING, The controller is down]
  - run: why node n[1-2]
    contains: [Node n1 has no state, In reality the machine n2 is up]
  - start: controller
    clean: true
  - run: why job 4
    contains: knows nothing of the job
