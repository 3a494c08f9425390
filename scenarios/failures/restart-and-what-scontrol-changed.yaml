name: A reconfigure and a restart keep a node's comment, but not its features or weight, nor a partition's state
slurm: "26.05"
recorded: Slurm 26.05.3
files:
  slurm.conf: |
    SelectType=select/cons_tres
    SelectTypeParameters=CR_CPU
    GresTypes=bw
    NodeName=n[1-3] CPUs=2 Feature=a Weight=5 Gres=bw:10
    PartitionName=p Nodes=ALL Default=YES
steps:
  - run: scontrol update NodeName=n1 AvailableFeatures=a,b ActiveFeatures=b Weight=9 Comment=hello
  - run: scontrol update NodeName=n2 AvailableFeatures=c
    stderr: 'slurm_update error: Active features not subset of available features'
    exit: 1
  - run: scontrol update PartitionName=p State=DOWN MaxTime=10
  - run: "sinfo -h -N -O 'NodeList: ,Features: ,Features_Act: ,Weight: ,Gres: ,Comment: ,Available: ,Time:'"
    stdout: |
      n1 a,b b 9 bw:10 hello down 10:00
      n2 a a 5 bw:10 (null) down 10:00
      n3 a a 5 bw:10 (null) down 10:00
  - run: scontrol reconfigure
  - advance: 7s
  - run: "sinfo -h -N -O 'NodeList: ,Features: ,Features_Act: ,Weight: ,Gres: ,Comment: ,Available: ,Time:'"
    stdout: |
      n1 a a 5 bw:10 hello up infinite
      n2 a a 5 bw:10 (null) up infinite
      n3 a a 5 bw:10 (null) up infinite
  - run: scontrol update NodeName=n1 AvailableFeatures=a,b ActiveFeatures=b Weight=9 Comment=hello
  - restart: controller
  - advance: 7s
  - run: "sinfo -h -N -O 'NodeList: ,Features: ,Features_Act: ,Weight: ,Gres: ,Comment: ,Available: ,Time:'"
    stdout: |
      n1 a a 5 bw:10 hello up infinite
      n2 a a 5 bw:10 (null) up infinite
      n3 a a 5 bw:10 (null) up infinite
