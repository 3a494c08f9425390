name: Jobs and tasks get variables that repeat their options and name their owner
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
  options.sh: |
    #!/bin/sh
    echo CONTAINER_ID=${SLURM_CONTAINER_ID:-unset} CONTAINER_TYPE=${SLURM_CONTAINER_TYPE:-unset} NETWORK=${SLURM_NETWORK:-unset}
    echo CPU_FREQ_REQ=${SLURM_CPU_FREQ_REQ:-unset} GPU_FREQ=${SLURM_GPU_FREQ:-unset} OOM_KILL_STEP=${SLURM_OOM_KILL_STEP:-unset}
    echo DISTRIBUTION=${SLURM_DISTRIBUTION:-unset} DIST_PLANESIZE=${SLURM_DIST_PLANESIZE:-unset} MEM_BIND=${SLURM_MEM_BIND:-unset} MEM_BIND_VERBOSE=${SLURM_MEM_BIND_VERBOSE:-unset}
  owner.sh: |
    #!/bin/sh
    echo JOB_USER=${SLURM_JOB_USER:-unset} JOB_UID=${SLURM_JOB_UID:-unset} JOB_GID=${SLURM_JOB_GID:-unset} JOB_GROUP=${SLURM_JOB_GROUP:-unset} PRIO_PROCESS=${SLURM_PRIO_PROCESS:-unset}
    echo JOB_DEPENDENCY=${SLURM_JOB_DEPENDENCY:-unset} JOB_LICENSES=${SLURM_JOB_LICENSES:-unset} JOB_EXCLUSIVE=${SLURM_JOB_EXCLUSIVE:-unset} JOB_OVERSUBSCRIBE=${SLURM_JOB_OVERSUBSCRIBE:-unset}
  pinning.sh: |
    #!/bin/sh
    echo CPU_BIND=${SLURM_CPU_BIND:-unset} CPU_BIND_TYPE=${SLURM_CPU_BIND_TYPE:-unset} CPU_BIND_LIST=${SLURM_CPU_BIND_LIST:-unset} CPU_BIND_VERBOSE=${SLURM_CPU_BIND_VERBOSE:-unset}
    echo MEM_BIND=${SLURM_MEM_BIND:-unset} MEM_BIND_TYPE=${SLURM_MEM_BIND_TYPE:-unset} MEM_BIND_LIST=${SLURM_MEM_BIND_LIST:-unset} MEM_BIND_PREFER=${SLURM_MEM_BIND_PREFER:-unset}
steps:
  - run: sbatch -W -o a.out --network=net --container-id=cid --container-type=ct --cpu-freq=low-high:ondemand --gpu-freq=high --oom-kill-step=1 --mem-bind=verbose,local -m plane=2 -n1 -L cad -d singleton --exclusive=user --profile=task --acctg-freq=task=10 --ntasks-per-socket=2 --wrap 'sh options.sh; sh owner.sh; printenv SLURM_PROFILE SLURM_ACCTG_FREQ SLURM_NTASKS_PER_SOCKET; srun sh options.sh'
    stdout: Submitted batch job 1
  - run: cat a.out
    stdout: |
      CONTAINER_ID=cid CONTAINER_TYPE=ct NETWORK=net
      CPU_FREQ_REQ=Low-High:OnDemand GPU_FREQ=high OOM_KILL_STEP=1
      DISTRIBUTION=plane DIST_PLANESIZE=2 MEM_BIND=verbose,local MEM_BIND_VERBOSE=verbose
      JOB_USER=root JOB_UID=0 JOB_GID=0 JOB_GROUP=unset PRIO_PROCESS=0
      JOB_DEPENDENCY=singleton JOB_LICENSES=cad JOB_EXCLUSIVE=USER JOB_OVERSUBSCRIBE=NO
      Task
      task=10
      2
      CONTAINER_ID=cid CONTAINER_TYPE=ct NETWORK=net
      CPU_FREQ_REQ=Low-High:OnDemand GPU_FREQ=high OOM_KILL_STEP=1
      DISTRIBUTION=plane DIST_PLANESIZE=2 MEM_BIND=verbose,local MEM_BIND_VERBOSE=verbose
  - run: salloc -Q --network=net --container-id=cid --container-type=ct --cpu-freq=low-high:ondemand --gpu-freq=high --oom-kill-step=1 --mem-bind=verbose,local -m plane=2 -n1 -L cad -d singleton sh options.sh
    stdout: |
      CONTAINER_ID=cid CONTAINER_TYPE=ct NETWORK=net
      CPU_FREQ_REQ=Low-High:OnDemand GPU_FREQ=high OOM_KILL_STEP=1
      DISTRIBUTION=plane DIST_PLANESIZE=2 MEM_BIND=verbose,local MEM_BIND_VERBOSE=verbose
  - run: salloc -Q --network=net --container-id=cid --container-type=ct --cpu-freq=low-high:ondemand --gpu-freq=high --oom-kill-step=1 --mem-bind=verbose,local -m plane=2 -n1 -L cad -d singleton sh owner.sh
    stdout: |
      JOB_USER=unset JOB_UID=unset JOB_GID=unset JOB_GROUP=unset PRIO_PROCESS=unset
      JOB_DEPENDENCY=unset JOB_LICENSES=unset JOB_EXCLUSIVE=unset JOB_OVERSUBSCRIBE=unset
  - run: salloc -Q -L cad srun sh owner.sh
    stdout: |
      JOB_USER=root JOB_UID=0 JOB_GID=0 JOB_GROUP=root PRIO_PROCESS=0
      JOB_DEPENDENCY=unset JOB_LICENSES=cad JOB_EXCLUSIVE=unset JOB_OVERSUBSCRIBE=unset
  - run: srun --network=net --container-id=cid --container-type=ct --cpu-freq=low-high:ondemand --gpu-freq=high --oom-kill-step=1 --mem-bind=verbose,local -m plane=2 -n1 -L cad -d singleton sh options.sh
    stdout: |
      CONTAINER_ID=cid CONTAINER_TYPE=ct NETWORK=net
      CPU_FREQ_REQ=Low-High:OnDemand GPU_FREQ=high OOM_KILL_STEP=1
      DISTRIBUTION=plane DIST_PLANESIZE=2 MEM_BIND=verbose,local MEM_BIND_VERBOSE=verbose
  - run: srun -L cad -d singleton sh owner.sh
    stdout: |
      JOB_USER=root JOB_UID=0 JOB_GID=0 JOB_GROUP=root PRIO_PROCESS=0
      JOB_DEPENDENCY=singleton JOB_LICENSES=cad JOB_EXCLUSIVE=unset JOB_OVERSUBSCRIBE=unset
  - run: srun --cpu-bind=verbose,map_cpu:0,1 --mem-bind=prefer,map_mem:0 sh pinning.sh
    stdout: |
      CPU_BIND=verbose,map_cpu:0,1 CPU_BIND_TYPE=map_cpu: CPU_BIND_LIST=0,1 CPU_BIND_VERBOSE=verbose
      MEM_BIND=quiet,prefer,map_mem:0 MEM_BIND_TYPE=map_mem: MEM_BIND_LIST=0 MEM_BIND_PREFER=prefer
  - run: srun --cpu-bind=cores --mem-bind=local sh pinning.sh
    stdout: |
      CPU_BIND=quiet,cores CPU_BIND_TYPE=cores CPU_BIND_LIST=unset CPU_BIND_VERBOSE=quiet
      MEM_BIND=quiet,local MEM_BIND_TYPE=local MEM_BIND_LIST=unset MEM_BIND_PREFER=unset
  - run: srun printenv SLURM_UMASK SRUN_DEBUG SLURM_LAUNCH_NODE_IPADDR
    stdout: |
      0022
      3
      127.0.0.1
  - run: sbatch -W -o b.out -s -n2 --hint=nomultithread --wrap 'printenv SLURM_CPUS_ON_NODE SLURM_JOB_OVERSUBSCRIBE'
    stdout: Submitted batch job 10
  - run: cat b.out
    stdout: |
      2
      YES
  - run: salloc -Q -n4 srun --exact -n1 printenv SLURM_CPUS_ON_NODE
    stdout: '2'
  - run: salloc -Q -n4 srun -c3 -n1 printenv SLURM_CPUS_ON_NODE
    stdout: '4'
  - run: SLURM_WORKING_DIR=/tmp srun pwd
    stdout: /tmp
  - run: SLURM_DIST_PLANESIZE=2 srun -m plane printenv SLURM_DISTRIBUTION
    stdout: plane
  - run: SLURM_SPREAD_JOB=0 srun -n3 printenv SLURM_JOB_NUM_NODES
    stdout: |
      1
      1
      1
