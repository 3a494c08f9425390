name: "Lesson C: a dependency waits for how another job ends"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=node1 CPUs=4
    PartitionName=main Nodes=ALL Default=YES
steps:
  - say: Job 1 will fail. Three jobs wait for it, each for another kind of end.
  - run: sbatch -J compute --wrap 'sleep 60; exit 1'
  - run: sbatch -J publish --dependency=afterok:1 --wrap 'sleep 60'
  - run: sbatch -J alert --dependency=afternotok:1 --wrap 'sleep 60'
  - run: sbatch -J tidy --dependency=afterany:1 --wrap 'sleep 60'
  - advance: 10s
  - say: CPUs are free, but a job with an open dependency is not considered at all.
  - run: squeue -h -t PENDING -o '%j %r'
    contains: [publish Dependency, alert Dependency, tidy Dependency]
  - await: {job: 1, state: FAILED}
  - advance: 30s
  - say: afternotok and afterany are met. afterok never can be, yet its job stays in the queue until someone cancels it.
  - run: squeue -h -o '%j %T %r'
    contains: [alert RUNNING, tidy RUNNING, publish PENDING DependencyNeverSatisfied]
  - run: why job 2
  - say: |
      Change and predict: tell the controller to deal with such jobs. What becomes of job 2?
        ctldsim diff --set DependencyParameters=kill_invalid_depend scenarios/lessons/00c-dependencies.yaml
