name: All variables of a heterogeneous job's script, of salloc's command and of srun's own job
description: The script's steps trip over the leader's options. salloc would hand on the SLURM_CONF of whoever calls it.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    SchedulerParameters=bf_interval=2
    NodeName=n[1-4] CPUs=4 RealMemory=4000
    PartitionName=main Nodes=ALL Default=YES
  env.sh: |
    #!/bin/bash
    env | grep -E '^(SLURM|SBATCH)' | sort > batch.txt
    srun --het-group=1 -o one%t.txt sh -c 'env | grep ^SLURM | sort'
    srun -o zero%t.txt sh -c 'env | grep ^SLURM | sort'
    srun -o both%t.txt --het-group=0,1 sh -c 'env | grep ^SLURM | sort'
    srun -o 'p-%j-%J-%A-%s-%t-%n-%N.txt' --het-group=0,1 true
    echo done
steps:
  - run: 'sbatch -J a --mem=100 -n1 -c2 : -N2 --ntasks-per-node=2 -J b env.sh'
    stdout: Submitted batch job 1
  - advance: 10s
  - run: cat slurm-1.out
    stdout: |
      srun: warning: can't run 1 processes on 2 nodes, setting nnodes to 1
      srun: error: Unable to create step for job 2: More processors requested than permitted
      srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=0 != SLURM_TRES_PER_TASK=cpu=2
      srun: fatal: cpus-per-task set by two different environment variables SLURM_CPUS_PER_TASK=0 != SLURM_TRES_PER_TASK=cpu=2
      done
  - run: cat batch.txt
    stdout: |
      SLURMD_NODENAME=n1
      SLURM_CLUSTER_NAME=cluster
      SLURM_CONF=[..]
      SLURM_CPUS_ON_NODE=2
      SLURM_CPUS_PER_TASK_HET_GROUP_0=2
      SLURM_CPUS_PER_TASK_PACK_GROUP_0=2
      SLURM_GTIDS=0
      SLURM_HET_SIZE=2
      SLURM_JOBID=1
      SLURM_JOB_CPUS_PER_NODE=2
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_1=2(x2)
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_1=2(x2)
      SLURM_JOB_END_TIME=[..]
      SLURM_JOB_EXCLUSIVE=NO
      SLURM_JOB_GID=0
      SLURM_JOB_ID=1
      SLURM_JOB_ID_HET_GROUP_0=1
      SLURM_JOB_ID_HET_GROUP_1=2
      SLURM_JOB_ID_PACK_GROUP_0=1
      SLURM_JOB_ID_PACK_GROUP_1=2
      SLURM_JOB_NAME=a
      SLURM_JOB_NAME_HET_GROUP_0=a
      SLURM_JOB_NAME_HET_GROUP_1=b
      SLURM_JOB_NAME_PACK_GROUP_0=a
      SLURM_JOB_NAME_PACK_GROUP_1=b
      SLURM_JOB_NODELIST=n1
      SLURM_JOB_NODELIST_HET_GROUP_0=n1
      SLURM_JOB_NODELIST_HET_GROUP_1=n[2-3]
      SLURM_JOB_NODELIST_PACK_GROUP_0=n1
      SLURM_JOB_NODELIST_PACK_GROUP_1=n[2-3]
      SLURM_JOB_NUM_NODES=1
      SLURM_JOB_NUM_NODES_HET_GROUP_0=1
      SLURM_JOB_NUM_NODES_HET_GROUP_1=2
      SLURM_JOB_NUM_NODES_PACK_GROUP_0=1
      SLURM_JOB_NUM_NODES_PACK_GROUP_1=2
      SLURM_JOB_OVERSUBSCRIBE=NO
      SLURM_JOB_PARTITION=main
      SLURM_JOB_PARTITION_HET_GROUP_0=main
      SLURM_JOB_PARTITION_HET_GROUP_1=main
      SLURM_JOB_PARTITION_PACK_GROUP_0=main
      SLURM_JOB_PARTITION_PACK_GROUP_1=main
      SLURM_JOB_SLUID=[..]
      SLURM_JOB_START_TIME=[..]
      SLURM_JOB_UID=0
      SLURM_JOB_USER=root
      SLURM_LOCALID=0
      SLURM_MEM_PER_NODE=100
      SLURM_MEM_PER_NODE_HET_GROUP_0=100
      SLURM_MEM_PER_NODE_HET_GROUP_1=100
      SLURM_MEM_PER_NODE_PACK_GROUP_0=100
      SLURM_MEM_PER_NODE_PACK_GROUP_1=100
      SLURM_NNODES=1
      SLURM_NODEID=0
      SLURM_NODELIST=n1
      SLURM_NPROCS=1
      SLURM_NPROCS_HET_GROUP_0=1
      SLURM_NPROCS_PACK_GROUP_0=1
      SLURM_NTASKS=1
      SLURM_NTASKS_HET_GROUP_0=1
      SLURM_NTASKS_PACK_GROUP_0=1
      SLURM_NTASKS_PER_NODE_HET_GROUP_1=2
      SLURM_NTASKS_PER_NODE_PACK_GROUP_1=2
      SLURM_OOM_KILL_STEP=0
      SLURM_PACK_SIZE=2
      SLURM_PRIO_PROCESS=0
      SLURM_PROCID=0
      SLURM_STEPID=-5
      SLURM_STEP_ID=-5
      SLURM_SUBMIT_DIR=[..]
      SLURM_SUBMIT_HOST=[..]
      SLURM_TASKS_PER_NODE=1
      SLURM_TASKS_PER_NODE_HET_GROUP_0=1
      SLURM_TASKS_PER_NODE_HET_GROUP_1=2(x2)
      SLURM_TASKS_PER_NODE_PACK_GROUP_0=1
      SLURM_TASKS_PER_NODE_PACK_GROUP_1=2(x2)
      SLURM_TASK_PID=[..]
      SLURM_TOPOLOGY_ADDR=n1
      SLURM_TOPOLOGY_ADDR_PATTERN=node
      SLURM_TRES_PER_TASK=cpu=2
      SLURM_TRES_PER_TASK_HET_GROUP_0=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_0=cpu=2
  - run: cat one1.txt
    stdout: ''
    stderr: 'cat: one1.txt: No such file or directory'
    exit: 1
  - run: cat zero0.txt
    stdout: ''
    stderr: 'cat: zero0.txt: No such file or directory'
    exit: 1
  - run: cat both3.txt
    stdout: ''
    stderr: 'cat: both3.txt: No such file or directory'
    exit: 1
  - run: "salloc -n1 -c2 : -N2 -n3 sh -c 'env | grep ^S[LA] | grep -v SLURM_CONF | sort'"
    stdout: |
      SLURM_CLUSTER_NAME=cluster
      SLURM_CPUS_PER_TASK_HET_GROUP_0=2
      SLURM_CPUS_PER_TASK_PACK_GROUP_0=2
      SLURM_HET_SIZE=2
      SLURM_JOBID_HET_GROUP_0=3
      SLURM_JOBID_HET_GROUP_1=4
      SLURM_JOBID_PACK_GROUP_0=3
      SLURM_JOBID_PACK_GROUP_1=4
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_1=2,1
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_1=2,1
      SLURM_JOB_ID=3
      SLURM_JOB_ID_HET_GROUP_0=3
      SLURM_JOB_ID_HET_GROUP_1=4
      SLURM_JOB_ID_PACK_GROUP_0=3
      SLURM_JOB_ID_PACK_GROUP_1=4
      SLURM_JOB_NAME_HET_GROUP_0=interactive
      SLURM_JOB_NAME_HET_GROUP_1=interactive
      SLURM_JOB_NAME_PACK_GROUP_0=interactive
      SLURM_JOB_NAME_PACK_GROUP_1=interactive
      SLURM_JOB_NODELIST_HET_GROUP_0=n1
      SLURM_JOB_NODELIST_HET_GROUP_1=n[2-3]
      SLURM_JOB_NODELIST_PACK_GROUP_0=n1
      SLURM_JOB_NODELIST_PACK_GROUP_1=n[2-3]
      SLURM_JOB_NUM_NODES_HET_GROUP_0=1
      SLURM_JOB_NUM_NODES_HET_GROUP_1=2
      SLURM_JOB_NUM_NODES_PACK_GROUP_0=1
      SLURM_JOB_NUM_NODES_PACK_GROUP_1=2
      SLURM_JOB_PARTITION_HET_GROUP_0=main
      SLURM_JOB_PARTITION_HET_GROUP_1=main
      SLURM_JOB_PARTITION_PACK_GROUP_0=main
      SLURM_JOB_PARTITION_PACK_GROUP_1=main
      SLURM_NNODES_HET_GROUP_0=1
      SLURM_NNODES_HET_GROUP_1=2
      SLURM_NNODES_PACK_GROUP_0=1
      SLURM_NNODES_PACK_GROUP_1=2
      SLURM_NODELIST_HET_GROUP_0=n1
      SLURM_NODELIST_HET_GROUP_1=n[2-3]
      SLURM_NODELIST_PACK_GROUP_0=n1
      SLURM_NODELIST_PACK_GROUP_1=n[2-3]
      SLURM_NPROCS=4
      SLURM_NPROCS_HET_GROUP_0=1
      SLURM_NPROCS_HET_GROUP_1=3
      SLURM_NPROCS_PACK_GROUP_0=1
      SLURM_NPROCS_PACK_GROUP_1=3
      SLURM_NTASKS=4
      SLURM_NTASKS_HET_GROUP_0=1
      SLURM_NTASKS_HET_GROUP_1=3
      SLURM_NTASKS_PACK_GROUP_0=1
      SLURM_NTASKS_PACK_GROUP_1=3
      SLURM_PACK_SIZE=2
      SLURM_SUBMIT_DIR=[..]
      SLURM_SUBMIT_HOST=[..]
      SLURM_TASKS_PER_NODE_HET_GROUP_0=1
      SLURM_TASKS_PER_NODE_HET_GROUP_1=2,1
      SLURM_TASKS_PER_NODE_PACK_GROUP_0=1
      SLURM_TASKS_PER_NODE_PACK_GROUP_1=2,1
      SLURM_TRES_PER_TASK_HET_GROUP_0=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_0=cpu=2
    stderr: |
      salloc: Pending job allocation 3
      salloc: job 3 queued and waiting for resources
      salloc: job 3 has been allocated resources
      salloc: Granted job allocation 3
      salloc: Nodes n1 are ready for job
      salloc: Nodes n[2-3] are ready for job
      salloc: Relinquishing job allocation 3
  - run: "srun -n1 true : -N1 -c2 sh -c 'env | grep ^SLURM | sort'"
    stdout: |
      SLURMD_DEBUG=2
      SLURMD_NODENAME=n2
      SLURM_CLUSTER_NAME=cluster
      SLURM_CONF=[..]
      SLURM_CPUS_ON_NODE=2
      SLURM_CPUS_PER_TASK=2
      SLURM_DISTRIBUTION=block
      SLURM_GTIDS=1
      SLURM_HET_SIZE=2
      SLURM_JOBID=5
      SLURM_JOB_CPUS_PER_NODE=1,2
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_0=1
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_1=2
      SLURM_JOB_END_TIME=[..]
      SLURM_JOB_GID=0
      SLURM_JOB_GROUP=root
      SLURM_JOB_ID=5
      SLURM_JOB_ID_PACK_GROUP_0=5
      SLURM_JOB_ID_PACK_GROUP_1=6
      SLURM_JOB_NAME=true
      SLURM_JOB_NODELIST=n[1-2]
      SLURM_JOB_NODELIST_PACK_GROUP_0=n1
      SLURM_JOB_NODELIST_PACK_GROUP_1=n2
      SLURM_JOB_NUM_NODES=2
      SLURM_JOB_PARTITION=main
      SLURM_JOB_PARTITION_PACK_GROUP_0=main
      SLURM_JOB_PARTITION_PACK_GROUP_1=main
      SLURM_JOB_SLUID=[..]
      SLURM_JOB_START_TIME=[..]
      SLURM_JOB_UID=0
      SLURM_JOB_USER=root
      SLURM_LAUNCH_NODE_IPADDR=127.0.0.1
      SLURM_LOCALID=0
      SLURM_NNODES=2
      SLURM_NODEID=1
      SLURM_NODELIST=n[1-2]
      SLURM_NPROCS=2
      SLURM_NTASKS=2
      SLURM_OOM_KILL_STEP=0
      SLURM_PACK_SIZE=2
      SLURM_PRIO_PROCESS=0
      SLURM_PROCID=1
      SLURM_SRUN_COMM_HOST=127.0.0.1
      SLURM_SRUN_COMM_PORT=[..]
      SLURM_STEPID=0
      SLURM_STEP_ID=0
      SLURM_STEP_LAUNCHER_PORT=[..]
      SLURM_STEP_NODELIST=n[1-2]
      SLURM_STEP_NUM_NODES=2
      SLURM_STEP_NUM_TASKS=2
      SLURM_STEP_TASKS_PER_NODE=1(x2)
      SLURM_SUBMIT_DIR=[..]
      SLURM_SUBMIT_HOST=[..]
      SLURM_TASKS_PER_NODE=1(x2)
      SLURM_TASK_PID=[..]
      SLURM_TOPOLOGY_ADDR=n2
      SLURM_TOPOLOGY_ADDR_PATTERN=node
      SLURM_TRES_PER_TASK_HET_GROUP_1=cpu=2
      SLURM_TRES_PER_TASK_PACK_GROUP_1=cpu=2
      SLURM_UMASK=0022
    stderr: |
      srun: job 5 queued and waiting for resources
      srun: job 5 has been allocated resources
