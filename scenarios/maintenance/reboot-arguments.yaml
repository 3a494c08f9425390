name: scontrol reboot refuses arguments that are empty, repeated or unknown
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    NodeName=n[1-2] CPUs=2
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol reboot n1
    stderr: |
      scontrol: error: RebootProgram isn't defined
      scontrol_reboot_nodes error:Unspecified error
    exit: 1
  - run: scontrol reboot n1 n2
    stderr: Multiple node lists specified
    exit: 1
  - run: scontrol reboot reason= n1
    stderr: missing reason
    exit: 1
  - run: scontrol reboot reason=a reason=b n1
    stderr: multiple reasons specified
    exit: 1
  - run: scontrol reboot nextstate= n1
    stderr: missing state
    exit: 1
  - run: scontrol reboot action= n1
    stderr: missing power action
    exit: 1
  - run: scontrol reboot action=a action=b n1
    stderr: multiple power actions specified
    exit: 1
  - run: scontrol reboot action=cold n1
    stderr: scontrol_reboot_nodes error:Invalid power action
    exit: 1
  - run: scontrol reboot asap force asap force asap force n1
    stderr: too many arguments for keyword:reboot
    exit: 1
  - run: scontrol cancel_reboot
    stderr: missing argument for keyword:cancel_reboot
    exit: 1
  - run: scontrol cancel_reboot n1 n2
    stderr: too many arguments for keyword:cancel_reboot
    exit: 1
  - run: scontrol cancel_reboot n9
    stderr: 'slurm_update error: Invalid node name specified'
    exit: 1
  - run: scontrol power down n1 Action=off
    stderr: scontrol_power_nodes error:Invalid power action
    exit: 1
  - run: scontrol power up n1 Action=on
    stderr: scontrol_power_nodes error:Invalid power action
    exit: 1
