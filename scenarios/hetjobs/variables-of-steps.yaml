name: All variables of steps in one component, in several, and in a divided plain job
description: Slurm prints the lines of different tasks in any order, so they are sorted.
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
    srun --het-group=1 -o one%t.txt sh -c 'env | grep ^SLURM | sort'
    srun -o zero%t.txt sh -c 'env | grep ^SLURM | sort'
    srun -o both%t.txt --het-group=0,1 sh -c 'env | grep ^SLURM | sort'
    srun -o 'p-%j-%J-%A-%s-%t-%n-%N.txt' --het-group=0,1 true
    srun -o 'q-%j-%J-%A-%s-%t-%n-%N.txt' --het-group=1 true
    srun -o all.txt --het-group=0,1 hostname | sort
    srun --het-group=0 true
    srun --het-group=1 sh -c 'echo $SLURM_STEP_ID'
    echo done
  loc.sh: |
    #!/bin/bash
    srun -N1 -n1 true : -N1 -n1 sh -c 'env | grep ^SLURM | sort'
steps:
  - run: 'sbatch -J a -n2 : -N2 -n4 -J b env.sh'
    stdout: Submitted batch job 1
  - advance: 8s
  - run: cat slurm-1.out
    stdout: |
      n1
      n1
      n2
      n2
      n2
      n3
      7
      7
      7
      7
      done
  - run: cat one1.txt
    stdout: |
      SLURMD_DEBUG=2
      SLURMD_NODENAME=n2
      SLURM_CLUSTER_NAME=cluster
      SLURM_CONF=[..]
      SLURM_CPUS_ON_NODE=3
      SLURM_DISTRIBUTION=block
      SLURM_GTIDS=0,1,2
      SLURM_HET_SIZE=2
      SLURM_JOBID=1
      SLURM_JOB_CPUS_PER_NODE=3,1
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_1=3,1
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_1=3,1
      SLURM_JOB_END_TIME=[..]
      SLURM_JOB_EXCLUSIVE=NO
      SLURM_JOB_GID=0
      SLURM_JOB_GROUP=root
      SLURM_JOB_ID=1
      SLURM_JOB_ID_HET_GROUP_0=1
      SLURM_JOB_ID_HET_GROUP_1=2
      SLURM_JOB_ID_PACK_GROUP_0=1
      SLURM_JOB_ID_PACK_GROUP_1=2
      SLURM_JOB_NAME=b
      SLURM_JOB_NAME_HET_GROUP_0=a
      SLURM_JOB_NAME_HET_GROUP_1=b
      SLURM_JOB_NAME_PACK_GROUP_0=a
      SLURM_JOB_NAME_PACK_GROUP_1=b
      SLURM_JOB_NODELIST=n[2-3]
      SLURM_JOB_NODELIST_HET_GROUP_0=n1
      SLURM_JOB_NODELIST_HET_GROUP_1=n[2-3]
      SLURM_JOB_NODELIST_PACK_GROUP_0=n1
      SLURM_JOB_NODELIST_PACK_GROUP_1=n[2-3]
      SLURM_JOB_NUM_NODES=2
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
      SLURM_LAUNCH_NODE_IPADDR=127.0.0.1
      SLURM_LOCALID=2
      SLURM_NNODES=2
      SLURM_NODEID=0
      SLURM_NODELIST=n[2-3]
      SLURM_NPROCS=4
      SLURM_NPROCS_HET_GROUP_0=2
      SLURM_NPROCS_HET_GROUP_1=4
      SLURM_NPROCS_PACK_GROUP_0=2
      SLURM_NPROCS_PACK_GROUP_1=4
      SLURM_NTASKS=4
      SLURM_NTASKS_HET_GROUP_0=2
      SLURM_NTASKS_HET_GROUP_1=4
      SLURM_NTASKS_PACK_GROUP_0=2
      SLURM_NTASKS_PACK_GROUP_1=4
      SLURM_OOM_KILL_STEP=0
      SLURM_PACK_SIZE=2
      SLURM_PRIO_PROCESS=0
      SLURM_PROCID=2
      SLURM_SRUN_COMM_HOST=127.0.0.1
      SLURM_SRUN_COMM_PORT=[..]
      SLURM_STEPID=0
      SLURM_STEP_ID=0
      SLURM_STEP_LAUNCHER_PORT=[..]
      SLURM_STEP_NODELIST=n[2-3]
      SLURM_STEP_NUM_NODES=2
      SLURM_STEP_NUM_TASKS=4
      SLURM_STEP_TASKS_PER_NODE=3,1
      SLURM_SUBMIT_DIR=[..]
      SLURM_SUBMIT_HOST=[..]
      SLURM_TASKS_PER_NODE=3,1
      SLURM_TASKS_PER_NODE_HET_GROUP_0=2
      SLURM_TASKS_PER_NODE_HET_GROUP_1=3,1
      SLURM_TASKS_PER_NODE_PACK_GROUP_0=2
      SLURM_TASKS_PER_NODE_PACK_GROUP_1=3,1
      SLURM_TASK_PID=[..]
      SLURM_TOPOLOGY_ADDR=n2
      SLURM_TOPOLOGY_ADDR_PATTERN=node
      SLURM_UMASK=0022
  - run: cat zero0.txt
    stdout: |
      SLURMD_DEBUG=2
      SLURMD_NODENAME=n1
      SLURM_CLUSTER_NAME=cluster
      SLURM_CONF=[..]
      SLURM_CPUS_ON_NODE=2
      SLURM_DISTRIBUTION=block
      SLURM_GTIDS=0,1
      SLURM_HET_SIZE=2
      SLURM_JOBID=1
      SLURM_JOB_CPUS_PER_NODE=2
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_1=3,1
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_1=3,1
      SLURM_JOB_END_TIME=[..]
      SLURM_JOB_EXCLUSIVE=NO
      SLURM_JOB_GID=0
      SLURM_JOB_GROUP=root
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
      SLURM_LAUNCH_NODE_IPADDR=127.0.0.1
      SLURM_LOCALID=1
      SLURM_NNODES=1
      SLURM_NODEID=0
      SLURM_NODELIST=n1
      SLURM_NPROCS=2
      SLURM_NPROCS_HET_GROUP_0=2
      SLURM_NPROCS_HET_GROUP_1=4
      SLURM_NPROCS_PACK_GROUP_0=2
      SLURM_NPROCS_PACK_GROUP_1=4
      SLURM_NTASKS=2
      SLURM_NTASKS_HET_GROUP_0=2
      SLURM_NTASKS_HET_GROUP_1=4
      SLURM_NTASKS_PACK_GROUP_0=2
      SLURM_NTASKS_PACK_GROUP_1=4
      SLURM_OOM_KILL_STEP=0
      SLURM_PACK_SIZE=2
      SLURM_PRIO_PROCESS=0
      SLURM_PROCID=1
      SLURM_SRUN_COMM_HOST=127.0.0.1
      SLURM_SRUN_COMM_PORT=[..]
      SLURM_STEPID=1
      SLURM_STEP_ID=1
      SLURM_STEP_LAUNCHER_PORT=[..]
      SLURM_STEP_NODELIST=n1
      SLURM_STEP_NUM_NODES=1
      SLURM_STEP_NUM_TASKS=2
      SLURM_STEP_TASKS_PER_NODE=2
      SLURM_SUBMIT_DIR=[..]
      SLURM_SUBMIT_HOST=[..]
      SLURM_TASKS_PER_NODE=2
      SLURM_TASKS_PER_NODE_HET_GROUP_0=2
      SLURM_TASKS_PER_NODE_HET_GROUP_1=3,1
      SLURM_TASKS_PER_NODE_PACK_GROUP_0=2
      SLURM_TASKS_PER_NODE_PACK_GROUP_1=3,1
      SLURM_TASK_PID=[..]
      SLURM_TOPOLOGY_ADDR=n1
      SLURM_TOPOLOGY_ADDR_PATTERN=node
      SLURM_UMASK=0022
  - run: cat both3.txt
    stdout: |
      SLURMD_DEBUG=2
      SLURMD_NODENAME=n2
      SLURM_CLUSTER_NAME=cluster
      SLURM_CONF=[..]
      SLURM_CPUS_ON_NODE=3
      SLURM_DISTRIBUTION=block
      SLURM_GTIDS=2,3,4
      SLURM_HET_SIZE=2
      SLURM_JOBID=1
      SLURM_JOB_CPUS_PER_NODE=2,3,1
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_HET_GROUP_1=3,1
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_0=2
      SLURM_JOB_CPUS_PER_NODE_PACK_GROUP_1=3,1
      SLURM_JOB_END_TIME=[..]
      SLURM_JOB_EXCLUSIVE=NO
      SLURM_JOB_GID=0
      SLURM_JOB_GROUP=root
      SLURM_JOB_ID=1
      SLURM_JOB_ID_HET_GROUP_0=1
      SLURM_JOB_ID_HET_GROUP_1=2
      SLURM_JOB_ID_PACK_GROUP_0=1
      SLURM_JOB_ID_PACK_GROUP_1=2
      SLURM_JOB_NAME=b
      SLURM_JOB_NAME_HET_GROUP_0=a
      SLURM_JOB_NAME_HET_GROUP_1=b
      SLURM_JOB_NAME_PACK_GROUP_0=a
      SLURM_JOB_NAME_PACK_GROUP_1=b
      SLURM_JOB_NODELIST=n[1-3]
      SLURM_JOB_NODELIST_HET_GROUP_0=n1
      SLURM_JOB_NODELIST_HET_GROUP_1=n[2-3]
      SLURM_JOB_NODELIST_PACK_GROUP_0=n1
      SLURM_JOB_NODELIST_PACK_GROUP_1=n[2-3]
      SLURM_JOB_NUM_NODES=3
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
      SLURM_LAUNCH_NODE_IPADDR=127.0.0.1
      SLURM_LOCALID=2
      SLURM_NNODES=3
      SLURM_NODEID=1
      SLURM_NODELIST=n[1-3]
      SLURM_NPROCS=6
      SLURM_NPROCS_HET_GROUP_0=2
      SLURM_NPROCS_HET_GROUP_1=4
      SLURM_NPROCS_PACK_GROUP_0=2
      SLURM_NPROCS_PACK_GROUP_1=4
      SLURM_NTASKS=6
      SLURM_NTASKS_HET_GROUP_0=2
      SLURM_NTASKS_HET_GROUP_1=4
      SLURM_NTASKS_PACK_GROUP_0=2
      SLURM_NTASKS_PACK_GROUP_1=4
      SLURM_OOM_KILL_STEP=0
      SLURM_PACK_SIZE=2
      SLURM_PRIO_PROCESS=0
      SLURM_PROCID=4
      SLURM_SRUN_COMM_HOST=127.0.0.1
      SLURM_SRUN_COMM_PORT=[..]
      SLURM_STEPID=2
      SLURM_STEP_ID=2
      SLURM_STEP_LAUNCHER_PORT=[..]
      SLURM_STEP_NODELIST=n[1-3]
      SLURM_STEP_NUM_NODES=3
      SLURM_STEP_NUM_TASKS=6
      SLURM_STEP_TASKS_PER_NODE=2,3,1
      SLURM_SUBMIT_DIR=[..]
      SLURM_SUBMIT_HOST=[..]
      SLURM_TASKS_PER_NODE=2,3,1
      SLURM_TASKS_PER_NODE_HET_GROUP_0=2
      SLURM_TASKS_PER_NODE_HET_GROUP_1=3,1
      SLURM_TASKS_PER_NODE_PACK_GROUP_0=2
      SLURM_TASKS_PER_NODE_PACK_GROUP_1=3,1
      SLURM_TASK_PID=[..]
      SLURM_TOPOLOGY_ADDR=n2
      SLURM_TOPOLOGY_ADDR_PATTERN=node
      SLURM_UMASK=0022
  - run: cat all.txt
    stderr: 'cat: all.txt: No such file or directory'
    exit: 1
  - run: sbatch -N2 loc.sh
    stdout: Submitted batch job 3
  - run: "salloc -Q -n2 : -N2 -n3 sh -c 'srun -l --het-group=1 hostname | sort'"
    stdout: |
      0: n2
      1: n2
      2: n3
  - run: "salloc -Q -n2 : -N2 -n3 sh -c 'srun -l hostname | sort'"
    stdout: |
      0: n1
      1: n1
  - run: "salloc -Q -n2 : -N2 -n3 sh -c 'srun -l : hostname | sort'"
    stdout: |
      0: n1
      1: n1
      2: n2
      3: n2
      4: n3
  - run: "salloc -Q -n1 -c2 : -N2 -n4 sh -c 'srun -l : printenv SLURM_CPUS_PER_TASK | sort'"
    stdout: |
      0: 2
      1: 2
      2: 2
      3: 2
      4: 2
  - run: "sbatch -W -o o1 -n1 -c2 : -n2 -c2 --wrap='srun -l : hostname | sort; srun hostname; srun --het-group=1 hostname'"
    stdout: Submitted batch job 12
  - run: "sbatch -W -o o2 -n4 : -N2 --wrap='srun -l : hostname; srun --het-group=1 hostname'"
    stdout: Submitted batch job 14
    exit: 1
  - run: "sbatch -W -o o3 -N2 : -n3 -N1 --wrap='srun -l : hostname | sort; srun --het-group=1 hostname'"
    stdout: Submitted batch job 16
  - run: cat o1 o2 o3
    stdout: |
      0: n1
      1: n2
      2: n2
      n1
      n2
      n2
      srun: error: Unable to create step for job 15: More processors requested than permitted
      srun: error: Unable to create step for job 15: More processors requested than permitted
      0: n1
      1: n2
      2: n3
      3: n3
      4: n3
      n3
      n3
      n3
  - run: cat slurm-3.out
    stdout: |
      SLURMD_DEBUG=2
      SLURMD_NODENAME=n2
      SLURM_CLUSTER_NAME=cluster
      SLURM_CONF=[..]
      SLURM_CPUS_ON_NODE=1
      SLURM_DISTRIBUTION=cyclic
      SLURM_GTIDS=1
      SLURM_JOBID=3
      SLURM_JOB_CPUS_PER_NODE=1(x2)
      SLURM_JOB_END_TIME=[..]
      SLURM_JOB_EXCLUSIVE=NO
      SLURM_JOB_GID=0
      SLURM_JOB_GROUP=root
      SLURM_JOB_ID=3
      SLURM_JOB_NAME=loc.sh
      SLURM_JOB_NODELIST=n[1-2]
      SLURM_JOB_NUM_NODES=2
      SLURM_JOB_OVERSUBSCRIBE=NO
      SLURM_JOB_PARTITION=main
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
      SLURM_UMASK=0022
