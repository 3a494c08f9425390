name: scontrol show partition --json tells unset from unlimited, and memory by CPU from memory by node
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_Core_Memory
    ResumeProgram=/opt/cloud/resume
    SuspendProgram=/opt/cloud/suspend
    SuspendTime=600
    PreemptType=preempt/partition_prio
    PreemptMode=REQUEUE
    NodeName=n[1-2] CPUs=2 RealMemory=1000 State=CLOUD
    NodeName=m1 CPUs=4 RealMemory=2000 State=CLOUD CoreSpecCount=1
    NodeSet=s Nodes=n[1-2]
    PartitionName=DEFAULT MinNodes=1 GraceTime=7
    PartitionName=a Nodes=s Default=YES Hidden=YES RootOnly=YES ReqResv=YES LLN=YES DisableRootJobs=YES PowerDownOnIdle=YES ExclusiveUser=YES DefMemPerCPU=100 MaxMemPerCPU=200 OverSubscribe=FORCE:3 DefaultTime=10 MaxTime=20 OverTimeLimit=5 MaxNodes=2 MaxCPUsPerNode=2 MaxCPUsPerSocket=1 PreemptMode=CANCEL SuspendTime=50 SuspendTimeout=20 ResumeTimeout=30 Alternate=b AllowGroups=user1 AllowAccounts=x,y DefCpuPerGPU=1 TRESBillingWeights=CPU=2.0 State=DRAIN SelectTypeParameters=CR_Socket_Memory PriorityTier=3 CpuBind=core
    PartitionName=b Nodes=m1 DefMemPerNode=100 OverSubscribe=EXCLUSIVE OverTimeLimit=UNLIMITED PreemptMode=OFF SuspendTime=INFINITE DenyAccounts=x State=INACTIVE DefaultTime=UNLIMITED
steps:
  - run: scontrol show partition --json
    stdout: |
      {
        "partitions": [
          {
            "nodes": {
              "allowed_allocation": "",
              "configured": "n[1-2]",
              "total": 2
            },
            "accounts": {
              "allowed": "x,y",
              "deny": ""
            },
            "groups": {
              "allowed": "user1"
            },
            "qos": {
              "allowed": "",
              "deny": "",
              "assigned": ""
            },
            "alternate": "b",
            "tres": {
              "billing_weights": "CPU=2.0",
              "configured": "cpu=4,mem=2000M,node=2,billing=8"
            },
            "cluster": "",
            "select_type": [
              "CR_SOCKET_MEMORY"
            ],
            "cpus": {
              "task_binding": [
                "CPU_BIND_TO_CORES"
              ],
              "total": 4
            },
            "defaults": {
              "memory_per_cpu": 0,
              "partition_memory_per_cpu": {
                "set": true,
                "infinite": false,
                "number": 100
              },
              "partition_memory_per_node": {
                "set": false,
                "infinite": false,
                "number": 0
              },
              "time": {
                "set": true,
                "infinite": false,
                "number": 10
              },
              "job": ""
            },
            "flags": [
              "DEFAULT",
              "HIDDEN",
              "NO_ROOT",
              "ROOT_ONLY",
              "REQ_RESV",
              "LLN",
              "PDOI"
            ],
            "partition": {
              "exclusive": "USER",
              "oversubscribe": "FORCE:3",
              "state": [
                "DRAIN"
              ]
            },
            "grace_time": 7,
            "maximums": {
              "cpus_per_node": {
                "set": true,
                "infinite": false,
                "number": 2
              },
              "cpus_per_socket": {
                "set": true,
                "infinite": false,
                "number": 1
              },
              "memory_per_cpu": 0,
              "partition_memory_per_cpu": {
                "set": true,
                "infinite": false,
                "number": 200
              },
              "partition_memory_per_node": {
                "set": false,
                "infinite": false,
                "number": 0
              },
              "nodes": {
                "set": true,
                "infinite": false,
                "number": 2
              },
              "shares": 0,
              "oversubscribe": {
                "jobs": 0,
                "flags": [
                ]
              },
              "time": {
                "set": true,
                "infinite": false,
                "number": 20
              },
              "over_time_limit": {
                "set": true,
                "infinite": false,
                "number": 5
              }
            },
            "minimums": {
              "nodes": 1
            },
            "name": "a",
            "node_sets": "s",
            "preempt_mode": [
              "CANCEL"
            ],
            "priority": {
              "job_factor": 1,
              "tier": 3
            },
            "timeouts": {
              "resume": {
                "set": true,
                "infinite": false,
                "number": 30
              },
              "suspend": {
                "set": true,
                "infinite": false,
                "number": 20
              }
            },
            "topology": "",
            "suspend_time": {
              "set": true,
              "infinite": false,
              "number": 50
            }
          },
          {
            "nodes": {
              "allowed_allocation": "",
              "configured": "m1",
              "total": 1
            },
            "accounts": {
              "allowed": "",
              "deny": "x"
            },
            "groups": {
              "allowed": ""
            },
            "qos": {
              "allowed": "",
              "deny": "",
              "assigned": ""
            },
            "alternate": "",
            "tres": {
              "billing_weights": "",
              "configured": "cpu=3,mem=2000M,node=1,billing=3"
            },
            "cluster": "",
            "select_type": [
              "NONE"
            ],
            "cpus": {
              "task_binding": [
              ],
              "total": 4
            },
            "defaults": {
              "memory_per_cpu": 0,
              "partition_memory_per_cpu": {
                "set": false,
                "infinite": false,
                "number": 0
              },
              "partition_memory_per_node": {
                "set": true,
                "infinite": false,
                "number": 100
              },
              "time": {
                "set": false,
                "infinite": true,
                "number": 0
              },
              "job": ""
            },
            "flags": [
            ],
            "partition": {
              "exclusive": "NODE",
              "oversubscribe": "NO",
              "state": [
                "INACTIVE"
              ]
            },
            "grace_time": 7,
            "maximums": {
              "cpus_per_node": {
                "set": false,
                "infinite": true,
                "number": 0
              },
              "cpus_per_socket": {
                "set": false,
                "infinite": true,
                "number": 0
              },
              "memory_per_cpu": 0,
              "partition_memory_per_cpu": {
                "set": false,
                "infinite": false,
                "number": 0
              },
              "partition_memory_per_node": {
                "set": true,
                "infinite": false,
                "number": 0
              },
              "nodes": {
                "set": false,
                "infinite": true,
                "number": 0
              },
              "shares": 0,
              "oversubscribe": {
                "jobs": 0,
                "flags": [
                ]
              },
              "time": {
                "set": false,
                "infinite": true,
                "number": 0
              },
              "over_time_limit": {
                "set": false,
                "infinite": true,
                "number": 0
              }
            },
            "minimums": {
              "nodes": 1
            },
            "name": "b",
            "node_sets": "",
            "preempt_mode": [
              "DISABLED"
            ],
            "priority": {
              "job_factor": 1,
              "tier": 1
            },
            "timeouts": {
              "resume": {
                "set": false,
                "infinite": false,
                "number": 0
              },
              "suspend": {
                "set": false,
                "infinite": false,
                "number": 0
              }
            },
            "topology": "",
            "suspend_time": {
              "set": false,
              "infinite": true,
              "number": 0
            }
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
          {
            "description": "Slurm accounting storage is disabled. Could not query the following: [TRES].",
            "source": ""
          }
        ]
      }
