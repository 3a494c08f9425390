name: why names the reservation that delays a job, also before it has begun
files:
  slurm.conf: |
    NodeName=n[1-2] CPUs=1
    PartitionName=main Nodes=ALL Default=YES
steps:
  - run: scontrol create reservation ReservationName=course StartTime=now+1hour Duration=60 Nodes=n1 Users=user2
  - say: The node is idle, but two hours do not fit before the reservation.
  - {run: sbatch -w n1 -t 120 --wrap true, user: user1}
  - advance: 70s
  - run: why job 1
    contains:
      - "Reservation course has n1: it begins at 01:00:00 (in 58m50s) and ends at 02:00:00 [..]. The job would run into it, with a time limit of 02:00:00."
      - Backfill plans its start at 02:00:00
  - run: scancel 1

  - say: Half an hour would fit now, but no longer when the node is free.
  - {run: "sbatch -w n1 -t 45 --wrap 'sleep 2600'", user: user1}
  - await: {job: 2, state: RUNNING}
  - {run: sbatch -w n1 -t 30 --wrap true, user: user1}
  - advance: 70s
  - run: why job 3
    contains: [Job 3 is PENDING (Resources), "Reservation course has n1: it begins at 01:00:00", time limit of 00:30:00]

  - say: A reservation of other nodes is not named.
  - run: sbatch -w n2 -t 300 --wrap 'sleep infinity'
  - run: sbatch -w n2 -t 300 --wrap true
  - advance: 70s
  - run: why job 5
    stdout: |
      Job 5 is PENDING [..]
      ...
        Job 4 holds [..] on n2, [..]
        Ahead of it: job 3 [..]
        Job 3 is ahead by the order of submission: at equal priority, 00:01:[..] against 00:02:[..].
        Backfill plans its start [..] on n2, going by time limits.
      ...

  - advance: 1h
  - run: why job 3
    contains: ["Reservation course has n1, and the job does not run in it. The reservation ends at 02:00:00"]
  - {run: "sbatch --reservation=course -t 10 --wrap 'sleep 500'", user: user2}
  - {run: sbatch --reservation=course -t 10 --wrap true, user: user2}
  - advance: 70s
  - run: why job 7
    stdout: |
      Job 7 is PENDING (Resources).
        The cause: [..]
        It may use only the nodes of its reservation course.
        It asks for [..]
        It needs all the memory [..]
        Job 6 holds [..] on n1, [..]
        No job is ahead of it [..]
      ...
  - run: why job 3
    contains: ["Job 7 is ahead by its reservation: it names course, which counts before any priority."]
