conf: site
steps:
  - run: sbatch --wrap 'sleep 60'
  - advance: 10s
  - expect: {job: 1, state: PENDING}
