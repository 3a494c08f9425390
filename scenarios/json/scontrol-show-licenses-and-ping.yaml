name: scontrol gives every license as JSON whichever is named, and a ping as well
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    Licenses=cad:4,mat:2
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: sbatch -L cad:3 --wrap 'sleep infinity'
    stdout: Submitted batch job 1
  - await: {job: 1, state: RUNNING}
    within: 20s
  - run: scontrol show licenses mat --json
    stdout: |
      {
        "licenses": [
          {
            "LicenseName": "cad",
            "Total": 4,
            "Used": 3,
            "Free": 1,
            "Remote": false,
            "Reserved": 0,
            "LastConsumed": 0,
            "LastDeficit": 0,
            "LastUpdate": 0,
            "Nodes": ""
          },
          {
            "LicenseName": "mat",
            "Total": 2,
            "Used": 0,
            "Free": 2,
            "Remote": false,
            "Reserved": 0,
            "LastConsumed": 0,
            "LastDeficit": 0,
            "LastUpdate": 0,
            "Nodes": ""
          }
        ],
        "last_update": {
          "set": true,
          "infinite": false,
          "number": [..]
        },
      ...
        "errors": [
        ],
        "warnings": [
        ]
      }
  - run: scontrol ping --json
    stdout: |
      {
        "pings": [
          {
            "hostname": "ctl",
            "responding": true,
            "latency": [..],
            "primary": true,
            "status": "No error"
          }
        ],
      ...
        "errors": [
        ],
        "warnings": [
        ]
      }
  - stop: controller
  - run: scontrol ping --json
    stdout: |
      {
        "pings": [
          {
            "hostname": "ctl",
            "responding": false,
            "latency": [..],
            "primary": true,
            "status": "Unable to contact slurm controller (connect failure)"
          }
        ],
      ...
        "errors": [
        ],
        "warnings": [
        ]
      }
