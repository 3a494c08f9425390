name: SLURM_TIME_FORMAT and SLURM_BITSTR_LEN shape moments and an array's indices
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=4
    PartitionName=a Nodes=ALL Default=YES
steps:
  - run: sbatch -H -a 1,3,4,7,9,10,15,17,18,21,23,24,28,30,31,35,37,38,41,43,44,48,50,51,55,57,58,61 --wrap true
    stdout: Submitted batch job 1
  - run: SLURM_BITSTR_LEN=12 squeue -h -j 1 -o %i
    stdout: 1_[1,3-4,7,...]
  - run: SLURM_BITSTR_LEN=0 squeue -h -j 1 -o %i
    stdout: 1_[1,3-4,7,9-10,15,17-18,21,23-24,28,30-31,35,37-38,41,43-44,48,50-51,55,57-58,61]
  - run: SLURM_BITSTR_LEN=200 squeue -h -j 1 -o %K
    stdout: 1,3-4,7,9-10,15,17-18,21,23-24,28,30-31,35,37-38,41,43-44,48,50-51,55,57-58,61
  - run: sbatch -b 2037-03-04T05:06:07 --wrap true
    stdout: Submitted batch job 2
  - run: SLURM_TIME_FORMAT=relative squeue -h -j 2 -o %S
    stdout: 4 Mar 2037
  - run: SLURM_TIME_FORMAT='%s|%a %b %e|%D %T|%j %I%p' squeue -h -j 2 -o %S
    stdout: 2119755967|Wed Mar  4|03/04/37 05:06:07|063 05AM
  - run: SLURM_TIME_FORMAT='%s|%e %k %y %%' squeue -h -j 2 -o %S
    stdout: 2119755967| 4  5 37 %
  - run: SLURM_TIME_FORMAT=plain squeue -h -j 2 -o %S
    stdout: '[..]'
    stderr: "squeue: error: invalid SLURM_TIME_FORMAT = 'plain'"
  - run: SLURM_TIME_FORMAT=%s squeue -h -j 1 -o %S
    stdout: N/A
  - run: sinfo --helpstate
    stdout: |
      unknown
      down
      idle
      allocated
      mixed
      future
      drain
      drained
      draining
      no_respond
      reserved
      planned
      blocked
      cloud
      completing
      powering_down
      powered_down
      power_down
      powering_up
      power_up
      inval
      fail
      maint
      reboot
      reboot^
      external
      dynamic_future
      dynamic_norm
  - run: SLURM_TIME_FORMAT='%c|%U %W %V %G %u' squeue -h -j 2 -o %S
    stdout: Wed Mar  4 05:06:07 2037|09 09 10 2037 3
  - run: SLURM_TIME_FORMAT='%r|%-d %_m %^b %P %Q' squeue -h -j 2 -o %S
    stdout: 05:06:07 AM|4  3 MAR am %Q
  - run: squeue -j 2 -O Origin,OriginRaw,SiblingsActive,SiblingsActiveRaw,SiblingsViable,SiblingsViableRaw
    stdout: |
      ORIGIN              ORIGIN_RAW          ACTIVE_SIBLINGS     ACTIVE_SIBLINGS_RAW VIABLE_SIBLINGS     VIALBLE_SIBLINGS_RAW
      NA                  NA                  NA                  NA                  NA                  NA
