name: sacct prints the script and the variables that accounting has stored, and filters by WCKey
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    AccountingStorageType=accounting_storage/slurmdbd
    AccountingStoreFlags=job_script,job_env
    NodeName=n1 CPUs=4
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch --wckey=red --wrap 'srun true'
    stdout: Submitted batch job 1
  - run: sbatch --wckey=blue -a 1-2 --wrap 'echo two'
    stdout: Submitted batch job 2
  - await: {job: 2, state: COMPLETED}
  - run: srun -Q true
  - advance: 7s
  - run: sacct -j 1 -B
    stdout: |
      Batch Script for 1
      --------------------------------------------------------------------------------
      #!/bin/sh
      # This script was created by sbatch --wrap.

      srun true
  - run: sacct -j 1,2 -B
    stdout: |
      Batch Script for 1
      --------------------------------------------------------------------------------
      #!/bin/sh
      # This script was created by sbatch --wrap.

      srun true
      Batch Script for 2_1
      --------------------------------------------------------------------------------
      #!/bin/sh
      # This script was created by sbatch --wrap.

      echo two
      Batch Script for 2_2
      --------------------------------------------------------------------------------
      #!/bin/sh
      # This script was created by sbatch --wrap.

      echo two
  - run: sacct -j 4 -B
    stdout: |
      Batch Script for 4
      --------------------------------------------------------------------------------
      NONE
  - run: sacct -n -j 1 -B
    stdout: |
      #!/bin/sh
      # This script was created by sbatch --wrap.

      srun true
  - run: sacct -B
    stdout: ''
    stderr: "sacct: fatal: When requesting job scripts you must also request specific jobs with the '-j' option."
    exit: 1
  - run: sacct --env-vars
    stdout: ''
    stderr: "sacct: fatal: When requesting job environment you must also request specific jobs with the '-j' option."
    exit: 1
  - run: sacct -j 1 -B --env-vars
    stdout: ''
    stderr: 'sacct: fatal: Options --batch-script and --env-vars are mutually exclusive'
    exit: 1
  - run: sacct -j 1 -B
    user: user2
    stdout: ''
  - run: sacct -j 4 --env-vars
    stdout: |
      Environment used for 4 (must be batch to display)
      --------------------------------------------------------------------------------
      NONE
  - run: sacct -nPX -W blue -o JobID,WCKey
    stdout: |
      2_1|blue
      2_2|blue
  - run: sbatch --export=COLOUR=red --wrap true
    stdout: Submitted batch job 5
  - advance: 7s
  - run: sacct -j 5 --env-vars
    stdout: |
      Environment used for 5 (must be batch to display)
      --------------------------------------------------------------------------------
      ...
      COLOUR=red
      ...
