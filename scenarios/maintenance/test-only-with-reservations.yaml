name: --test-only gives a job what reservations leave it at its begin time
description: Only maintenance of its whole partition puts it off.
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-3] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Users=root Nodes=n1
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=f StartTime=2036-01-01T00:00:00 Duration=60 Users=root Nodes=n3
    stdout: 'Reservation created: f'
  - run: sbatch --test-only -t 5 --wrap 'sleep infinity'
    stderr: 'sbatch: Job 1 to start at [..] a using 1 processors on nodes n2 in partition p'
  - run: sbatch --test-only -t 5 --reservation=a --wrap 'sleep infinity'
    stderr: 'sbatch: Job 2 to start at [..] a using 1 processors on nodes n1 in partition p'
  - run: sbatch --test-only -t 5 --reservation=f --wrap 'sleep infinity'
    stderr: 'allocation failure: Invalid time specified'
    exit: 1
  - run: sbatch --test-only -t 5 -N 2 --reservation=a --wrap 'sleep infinity'
    stderr: 'allocation failure: Requested node configuration is not available'
    exit: 1
  - run: sbatch --test-only -t 5 -N 3 --wrap 'sleep infinity'
    stderr: 'allocation failure: Requested node configuration is not available'
    exit: 1
  - run: sbatch --test-only -t 5 -w n1 --wrap 'sleep infinity'
    stderr: 'allocation failure: Requested node configuration is not available'
    exit: 1
  - run: sbatch --test-only -t 5 --begin=2036-01-01T00:10:00 -N 2 --wrap 'sleep infinity'
    stderr: 'sbatch: Job 7 to start at 2036-01-01T00:10:00 a using 2 processors on nodes n[1-2] in partition p'
  - run: sbatch --test-only -t 5 --begin=2036-01-01T00:10:00 -N 3 --wrap 'sleep infinity'
    stderr: 'allocation failure: Requested node configuration is not available'
    exit: 1
  - run: sbatch --test-only -t 5 --begin=2036-01-01T00:10:00 -w n3 --wrap 'sleep infinity'
    stderr: 'allocation failure: Requested node configuration is not available'
    exit: 1
  - run: sbatch --test-only -t 5 --reservation=f,a --wrap 'sleep infinity'
    stderr: 'sbatch: Job 10 to start at [..] a using 1 processors on nodes n1 in partition p'
  - run: sbatch --test-only -t 500 --reservation=a --wrap 'sleep infinity'
    stderr: 'sbatch: Job 11 to start at [..] a using 1 processors on nodes n1 in partition p'
  - run: scontrol create reservation ReservationName=m StartTime=2036-02-01T00:00:00 Duration=60 Users=root Nodes=ALL Flags=MAINT
    stdout: 'Reservation created: m'
  - run: sbatch --test-only -t 60 --begin=2036-01-31T23:30:00 --wrap 'sleep infinity'
    stderr: 'sbatch: Job 12 to start at 2036-02-01T01:00:00 a using 1 processors on nodes n1 in partition p'
  - run: scontrol create reservation ReservationName=c StartTime=now Duration=60 Users=root Nodes=n2 CoreCnt=1
    stdout: 'Reservation created: c'
  - run: sbatch --test-only -t 5 -c 2 --wrap 'sleep infinity'
    stderr: 'sbatch: Job 13 to start at [..] a using 2 processors on nodes n3 in partition p'
  - run: sbatch --test-only -t 5 --reservation=c --wrap 'sleep infinity'
    stderr: 'sbatch: Job 14 to start at [..] a using 1 processors on nodes n2 in partition p'
