name: Prolog and Epilog learn of their job from variables, and ResumeProgram from a file
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    ClusterName=lab
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core
    ResumeProgram=/opt/resume
    SuspendProgram=/opt/suspend
    Prolog=/opt/prolog
    Epilog=/opt/epilog
    SuspendTime=600
    Licenses=fluent:2
    NodeName=n1 CPUs=2 RealMemory=1000 Features=a,b
    NodeName=c[1-3] CPUs=2 RealMemory=1000 State=CLOUD Features=a,b
    PartitionName=main Nodes=n1 Default=YES
    PartitionName=cloud Nodes=c[1-3]
nodes:
  c[1-3]: {boot: never}
programs:
  Prolog: env | grep SLURM | sort > prolog-$SLURM_JOB_ID
  Epilog: |
    echo $SLURM_SCRIPT_CONTEXT $SLURM_JOB_PARTITION $SLURM_JOB_EXIT_CODE $SLURM_JOB_EXIT_CODE2 \
      $SLURM_JOB_DERIVED_EC "[$SLURM_JOB_STDOUT]" > epilog-$SLURM_JOB_ID
  ResumeProgram: cat $SLURM_RESUME_FILE > resume-$1
steps:
  - run: sbatch --extra=note --comment=hi -C a -L fluent -t 5 -o out -e err --wrap 'srun sh -c "exit 2"; exit 3'
    user: user1
  - await: {job: 1, state: FAILED}
  - run: cat prolog-1
    stdout: |
      SLURMD_NODENAME=n1
      SLURM_CLUSTER_NAME=lab
      SLURM_CONF=[..]/slurm.conf
      SLURM_JOBID=1
      SLURM_JOB_COMMENT=hi
      SLURM_JOB_CONSTRAINTS=a
      SLURM_JOB_CORE_SPEC_COUNT=0
      SLURM_JOB_CORE_SPEC_TYPE=cores
      SLURM_JOB_CPUS_PER_NODE=1
      SLURM_JOB_END_TIME=[..]
      SLURM_JOB_EXCLUSIVE=NO
      SLURM_JOB_EXTRA=note
      SLURM_JOB_GID=61001
      SLURM_JOB_ID=1
      SLURM_JOB_LICENSES=fluent
      SLURM_JOB_NODELIST=n1
      SLURM_JOB_NUM_NODES=1
      SLURM_JOB_OVERSUBSCRIBE=NO
      SLURM_JOB_PARTITION=main
      SLURM_JOB_RESTART_COUNT=0
      SLURM_JOB_SLUID=s[..]
      SLURM_JOB_START_TIME=[..]
      SLURM_JOB_STDERR=[..]/err
      SLURM_JOB_STDIN=/dev/null
      SLURM_JOB_STDOUT=[..]/out
      SLURM_JOB_UID=61001
      SLURM_JOB_USER=user1
      SLURM_JOB_WORK_DIR=[..]
      SLURM_NODELIST=n1
      SLURM_SCRIPT_CONTEXT=prolog_slurmd
      SLURM_UID=61001
  - run: cat epilog-1
    stdout: epilog_slurmd main 768 3:0 512 [[..]/out]
  - run: sbatch --wrap 'sleep 600'
  - await: {job: 2, state: RUNNING}
  - advance: 2s
  - run: scancel 2
  - await: {job: 2, state: CANCELLED}
  - run: cat epilog-2
    stdout: epilog_slurmd main 0 0:0 0 [slurm-%j.out]
  - run: srun true
  - await: {job: 3, state: COMPLETED}
  - run: cat epilog-3
    stdout: epilog_slurmd main 0 0:0 0 []
  - run: sbatch --extra=note -p cloud -N2 -C 'a&b' --exclusive --wrap true
  - await: {node: c1, has: [POWERING_UP]}
  - advance: 2s
  - run: cat resume-c[1-2]
    stdout: '{"jobs":[{"exclusive":"NODE","extra":"note","job_id":4,"priority":[..],"features":"a&b","nodes_alloc":"c[1-2]","nodes_resume":"c[1-2]","oversubscribe":"NO","partition":"cloud","reservation":null}],"all_nodes_resume":"c[1-2]"}'
  - run: scontrol update NodeName=c3 State=POWER_UP
  - await: {node: c3, has: [POWERING_UP]}
  - advance: 2s
  - run: cat resume-c3
    stdout: '{"jobs":[],"all_nodes_resume":"c3"}'
