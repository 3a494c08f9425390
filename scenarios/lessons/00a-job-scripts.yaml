name: "Lesson A: a job is a script with a request at its top"
tags: [lesson]
files:
  slurm.conf: |
    SelectTypeParameters=CR_Core
    NodeName=node[1-2] CPUs=4
    PartitionName=main Nodes=ALL Default=YES DefaultTime=10
  hello.sh: |
    #!/bin/sh
    #SBATCH --job-name=hello
    #SBATCH --nodes=2
    echo "the script runs once, on $SLURMD_NODENAME"
    srun hostname
    #SBATCH --time=60
    sleep 1200
steps:
  - say: "sbatch reads the lines that begin with #SBATCH, hands the script to the controller, and returns at once."
  - run: sbatch hello.sh
    contains: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
  - advance: 10s
  - say: |
      The job has two nodes, but its script runs only on the first. srun starts a step, with a task on each.
      What they print goes to a file.
  - run: cat slurm-1.out
    contains: ["the script runs once, on node1", node2]
  - say: |
      sbatch stops reading at the first command, so the last #SBATCH line is only a comment.
      The job has the partition's DefaultTime of 10 minutes, and needs 20.
  - run: squeue -h -o '%j %l'
    contains: hello 10:00
  - await: {job: 1, state: TIMEOUT}
    within: 15m
  - say: An option on the command line counts before one in the script.
  - run: sbatch --time=30 --job-name=again hello.sh
  - await: {job: 2, state: COMPLETED}
    within: 30m
  - say: |
      Change and predict: let jobs overrun their limit by a quarter of an hour. How does job 1 end?
        ctldsim diff --set OverTimeLimit=15 scenarios/lessons/00a-job-scripts.yaml
