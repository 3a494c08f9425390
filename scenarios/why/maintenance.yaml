name: why tells of reboots, health checks, changeable features and the scripts that a job waits for
conf: ../../conf/maintenance
nodes:
  node[1-4]: {boot: 3m}
programs:
  Prolog: sleep 6
  PrologSlurmctld: sleep 20
  EpilogSlurmctld: sleep 20
steps:
  - run: sbatch -w node1 --wrap 'sleep 100'
  - await: {job: 1, state: CONFIGURING}
  - run: why job 1
    contains: PrologSlurmctld still runs on the controller
  - await: {job: 1, state: RUNNING}
  - run: scontrol reboot ASAP node1
  - run: why node node1
    contains:
      - It is to be passed to RebootProgram as soon as it has no job.
      - It then returns to service.
      - "The way out: wait for the reboot, or run: scontrol cancel_reboot node1"
      - HealthCheckProgram runs on it
      - A job can have it rebooted into nps1 and nps2, by helpers.conf.
  - await: {job: 1, state: COMPLETING}
  - run: why job 1
    contains: EpilogSlurmctld still runs on the controller
  - await: {node: node1, has: REBOOT_ISSUED}
  - run: why node node1
    contains: [it is rebooting, RebootProgram was called for node1, ResumeTimeout=600 runs out]
  - await: {node: node1, state: IDLE}
  - run: sbatch -C nps2 -w node2 --wrap 'sleep 100'
  - advance: 1m
  - run: why job 2
    contains: [It waits for node2 to boot and register., RebootProgram was called for node2]
  - run: scontrol reboot nextstate=DOWN reason=firmware node3
  - run: why node node3
    contains: It then stays DOWN, by nextstate=DOWN.
