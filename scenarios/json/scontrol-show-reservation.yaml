name: scontrol show reservation --json lists the flags in an order of its own
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol show reservation --json
    stdout: |
      {
        "reservations": [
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
  - run: scontrol create reservation ReservationName=a StartTime=now Duration=60 Nodes=n[1-2] Users=user1 Flags=MAINT,IGNORE_JOBS,DAILY,OVERLAP,NO_HOLD_JOBS_AFTER_END
    stdout: 'Reservation created: a'
  - run: scontrol create reservation ReservationName=b StartTime=now+6000 Duration=10 Nodes=ALL PartitionName=p Users=-user1 Flags=PART_NODES,HOURLY,OVERLAP
    stdout: 'Reservation created: b'
  - run: scontrol show reservation --json
    stdout: |
      {
        "reservations": [
          {
            "accounts": "",
            "burst_buffer": "",
            "core_count": 4,
            "core_specializations": [
            ],
            "end_time": {
              "set": true,
              "infinite": false,
              "number": [..]
            },
            "features": "",
            "flags": [
              "MAINT",
              "DAILY",
              "IGNORE_JOBS",
              "OVERLAP",
              "SPEC_NODES",
              "NO_HOLD_JOBS_AFTER_END"
            ],
            "groups": "",
            "licenses": "",
            "max_start_delay": 0,
            "name": "a",
            "node_count": 2,
            "node_list": "n[1-2]",
            "partition": "",
            "purge_completed": {
              "time": {
                "set": true,
                "infinite": false,
                "number": 300
              }
            },
            "start_time": {
              "set": true,
              "infinite": false,
              "number": [..]
            },
            "tres": "cpu=4",
            "users": "user1"
          },
          {
            "accounts": "",
            "burst_buffer": "",
            "core_count": 8,
            "core_specializations": [
            ],
            "end_time": {
              "set": true,
              "infinite": false,
              "number": [..]
            },
            "features": "",
            "flags": [
              "PART_NODES",
              "OVERLAP",
              "SPEC_NODES",
              "HOURLY"
            ],
            "groups": "",
            "licenses": "",
            "max_start_delay": 0,
            "name": "b",
            "node_count": 4,
            "node_list": "n[1-4]",
            "partition": "p",
            "purge_completed": {
              "time": {
                "set": true,
                "infinite": false,
                "number": 300
              }
            },
            "start_time": {
              "set": true,
              "infinite": false,
              "number": [..]
            },
            "tres": "cpu=8",
            "users": "-user1"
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
  - run: scontrol show reservation nope --json
    stdout: |
      {
        "reservations": [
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
