name: Two nodes whose GPUs are cut into eight shards of 3 GiB
conf: .
nodes:
  node[1-2]:
    gpus:
      - {type: l4, pci: "0000:01:00.0"}
      - {type: l4, pci: "0000:41:00.0"}
    # A GPU owns the region that has its PCI address in its name.
    dmem:
      "nvidia/0000:01:00/vidmem": 24576M
      "nvidia/0000:41:00/vidmem": 24576M
