name: scontrol and sinfo give every key of a node, in a fixed order
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    NodeName=m1 Sockets=2 CoresPerSocket=2 ThreadsPerCore=2 RealMemory=2000 State=CLOUD CoreSpecCount=1 MemSpecLimit=100 CpuBind=core TmpDisk=5 Weight=3 Feature=x
    PartitionName=p Nodes=ALL Default=YES
    PartitionName=empty Nodes=""
steps:
  - run: scontrol update NodeName=m1 State=FAIL Reason=fan NodeHostname=h1 InstanceId=i-1 InstanceType=big Extra=e Comment=c CertToken=t
  - run: scontrol show node m1 --json
    stdout: |
      {
        "nodes": [
          {
            "architecture": "",
            "burstbuffer_network_address": "",
            "boards": 1,
            "boot_time": {
              "set": true,
              "infinite": false,
              "number": 0
            },
            "tls_cert_last_renewal": {
              "set": true,
              "infinite": false,
              "number": 0
            },
            "cert_flags": [
              "TOKEN_SET"
            ],
            "cluster_name": "",
            "cores": 2,
            "specialized_cores": 1,
            "cpu_binding": 4,
            "cpu_load": 0,
            "free_mem": {
              "set": false,
              "infinite": false,
              "number": 0
            },
            "cpus": 8,
            "effective_cpus": 6,
            "specialized_cpus": "6-7",
            "energy": {
              "average_watts": 0,
              "base_consumed_energy": 0,
              "consumed_energy": 0,
              "current_watts": {
                "set": true,
                "infinite": false,
                "number": 0
              },
              "previous_consumed_energy": 0,
              "last_collected": 0
            },
            "extra": "e",
            "features": [
              "x"
            ],
            "active_features": [
              "x"
            ],
            "gpu_spec": "",
            "gres": "",
            "gres_drained": "N\/A",
            "gres_used": "",
            "instance_id": "i-1",
            "instance_type": "big",
            "last_busy": {
              "set": true,
              "infinite": false,
              "number": 0
            },
            "mcs_label": "",
            "specialized_memory": 100,
            "name": "m1",
            "next_state_after_reboot": [
              "INVALID"
            ],
            "address": "m1",
            "hostname": "h1",
            "state": [
              "IDLE",
              "CLOUD",
              "POWERED_DOWN",
              "FAIL"
            ],
            "operating_system": "",
            "owner": "",
            "partitions": [
              "p"
            ],
            "port": [..],
            "real_memory": 2000,
            "res_cores_per_gpu": 0,
            "comment": "c",
            "reason": "fan",
            "reason_changed_at": {
              "set": true,
              "infinite": false,
              "number": [..]
            },
            "reason_set_by_user": "root",
            "resume_after": {
              "set": true,
              "infinite": false,
              "number": 0
            },
            "reservation": "",
            "suspend_time": {
              "set": true,
              "infinite": false,
              "number": 600
            },
            "alloc_memory": 0,
            "alloc_cpus": 0,
            "alloc_idle_cpus": 8,
            "tres_used": "",
            "slurmd_start_time": {
              "set": true,
              "infinite": false,
              "number": 0
            },
            "sockets": 2,
            "threads": 2,
            "temporary_disk": 5,
            "weight": 3,
            "topology": "",
            "tres": "cpu=6,mem=2000M,billing=6",
            "version": ""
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
  - run: sinfo -p p -o "%P %n %N" --json
    stdout: |
      {
        "sinfo": [
          {
            "port": [..],
            "node": {
              "state": [
                "IDLE",
                "CLOUD",
                "POWERED_DOWN",
                "FAIL"
              ]
            },
            "nodes": {
              "allocated": 0,
              "idle": 1,
              "other": 0,
              "total": 1,
              "hostnames": [
                "h1"
              ],
              "addresses": [
              ],
              "nodes": [
                "m1"
              ]
            },
            "cpus": {
              "allocated": 0,
              "idle": 8,
              "other": 0,
              "total": 8,
              "minimum": 8,
              "maximum": 8,
              "load": {
                "minimum": 0,
                "maximum": 0
              },
              "per_node": {
                "max": {
                  "set": false,
                  "infinite": true,
                  "number": 0
                }
              }
            },
            "sockets": {
              "minimum": 2,
              "maximum": 2
            },
            "cores": {
              "minimum": 2,
              "maximum": 2
            },
            "threads": {
              "minimum": 2,
              "maximum": 2
            },
            "disk": {
              "minimum": 5,
              "maximum": 5
            },
            "memory": {
              "minimum": 2000,
              "maximum": 2000,
              "free": {
                "minimum": {
                  "set": false,
                  "infinite": false,
                  "number": 0
                },
                "maximum": {
                  "set": false,
                  "infinite": false,
                  "number": 0
                }
              },
              "allocated": 0
            },
            "weight": {
              "minimum": 3,
              "maximum": 3
            },
            "features": {
              "total": "x",
              "active": "x"
            },
            "gres": {
              "total": "",
              "used": ""
            },
            "cluster": "",
            "comment": "c",
            "extra": "e",
            "reason": {
              "description": "fan",
              "time": [..]
            },
            "reservation": "",
            "reason_set_by_user": "root",
            "resource_spec": {
              "cpus": "6-7",
              "memory": 100
            },
            "partition": {
      ...
          }
        ],
      ...
        "errors": [
        ],
        "warnings": [
        ]
      }
  - run: sinfo -p empty --json
    stdout: |
      {
        "sinfo": [
          {
            "port": 0,
            "node": {
              "state": [
                "UNKNOWN"
              ]
            },
            "nodes": {
              "allocated": 0,
              "idle": 0,
              "other": 0,
              "total": 0,
              "hostnames": [
              ],
              "addresses": [
              ],
              "nodes": [
              ]
            },
            "cpus": {
              "allocated": 0,
              "idle": 0,
              "other": 0,
              "total": 0,
              "minimum": 0,
              "maximum": 0,
              "load": {
                "minimum": 0,
                "maximum": 0
              },
              "per_node": {
                "max": {
                  "set": true,
                  "infinite": false,
                  "number": 0
                }
              }
            },
            "sockets": {
              "minimum": 0,
              "maximum": 0
            },
            "cores": {
              "minimum": 0,
              "maximum": 0
            },
            "threads": {
              "minimum": 0,
              "maximum": 0
            },
            "disk": {
              "minimum": 0,
              "maximum": 0
            },
            "memory": {
              "minimum": 0,
              "maximum": 0,
              "free": {
                "minimum": {
                  "set": true,
                  "infinite": false,
                  "number": 0
                },
                "maximum": {
                  "set": true,
                  "infinite": false,
                  "number": 0
                }
              },
              "allocated": 0
            },
            "weight": {
              "minimum": 0,
              "maximum": 0
            },
            "features": {
              "total": "",
              "active": ""
            },
            "gres": {
              "total": "",
              "used": ""
            },
            "cluster": "",
            "comment": "",
            "extra": "",
            "reason": {
              "description": "",
              "time": 0
            },
            "reservation": "",
            "reason_set_by_user": "",
            "resource_spec": {
              "cpus": "",
              "memory": 0
            },
            "partition": {
      ...
          }
        ],
      ...
        "errors": [
        ],
        "warnings": [
        ]
      }
