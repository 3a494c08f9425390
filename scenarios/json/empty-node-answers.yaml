name: An empty JSON answer about nodes, partitions or licenses has status 0 and a warning
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    NodeName=n[1-4] CPUs=2 RealMemory=1000
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol show node nope --json
    stdout: |
      {
        "nodes": [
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
          {
            "description": "No nodes to dump",
            "source": ""
          }
        ]
      }
  - run: scontrol show partition nope --json
    stdout: |
      {
        "partitions": [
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
          {
            "description": "Slurm accounting storage is disabled. Could not query the following: [TRES].",
            "source": ""
          },
          {
            "description": "No partitions to dump",
            "source": ""
          }
        ]
      }
  - run: scontrol show licenses --json
    stdout: |
      {
        "licenses": [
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
          {
            "description": "Zero licenses to dump",
            "source": ""
          }
        ]
      }
  - run: sinfo -p nope --json
    stdout: |
      {
        "sinfo": [
        ],
      ...
        "errors": [
        ],
        "warnings": [
        ]
      }
  - run: sinfo -R --json
    stdout: |
      {
        "sinfo": [
        ],
      ...
        "errors": [
        ],
        "warnings": [
        ]
      }
