name: An 8-GPU node with a network rail for each GPU
conf: .
nodes:
  gpu1:
    # A path runs from the PCI root complex down. The longer the start that a GPU
    # and a NIC have in common, the nearer they are.
    gpus:
      - {type: h100, pci: "0000:18:00.0", numa: 0, path: ["pci0000:15", "0000:15:01.0", "0000:18:00.0"]}
      - {type: h100, pci: "0000:29:00.0", numa: 0, path: ["pci0000:26", "0000:26:01.0", "0000:29:00.0"]}
      - {type: h100, pci: "0000:3a:00.0", numa: 0, path: ["pci0000:37", "0000:37:01.0", "0000:3a:00.0"]}
      - {type: h100, pci: "0000:4b:00.0", numa: 0, path: ["pci0000:48", "0000:48:01.0", "0000:4b:00.0"]}
      - {type: h100, pci: "0000:9a:00.0", numa: 1, path: ["pci0000:97", "0000:97:01.0", "0000:9a:00.0"]}
      - {type: h100, pci: "0000:aa:00.0", numa: 1, path: ["pci0000:a7", "0000:a7:01.0", "0000:aa:00.0"]}
      - {type: h100, pci: "0000:ba:00.0", numa: 1, path: ["pci0000:b7", "0000:b7:01.0", "0000:ba:00.0"]}
      - {type: h100, pci: "0000:ca:00.0", numa: 1, path: ["pci0000:c7", "0000:c7:01.0", "0000:ca:00.0"]}
    nics:
      - {name: mlx5_0, rate: 400, numa: 0, path: ["pci0000:15", "0000:15:01.0", "0000:19:00.0"]}
      - {name: mlx5_1, rate: 400, numa: 0, path: ["pci0000:26", "0000:26:01.0", "0000:2a:00.0"]}
      - {name: mlx5_2, rate: 400, numa: 0, path: ["pci0000:37", "0000:37:01.0", "0000:3b:00.0"]}
      - {name: mlx5_3, rate: 400, numa: 0, path: ["pci0000:48", "0000:48:01.0", "0000:4c:00.0"]}
      - {name: mlx5_4, rate: 400, numa: 1, path: ["pci0000:97", "0000:97:01.0", "0000:9b:00.0"]}
      - {name: mlx5_5, rate: 400, numa: 1, path: ["pci0000:a7", "0000:a7:01.0", "0000:ab:00.0"]}
      - {name: mlx5_6, rate: 400, numa: 1, path: ["pci0000:b7", "0000:b7:01.0", "0000:bb:00.0"]}
      - {name: mlx5_7, rate: 400, numa: 1, path: ["pci0000:c7", "0000:c7:01.0", "0000:cb:00.0"]}
      # The storage network is slower, so it is never a rail.
      - {name: mlx5_8, rate: 100, numa: 0, path: ["pci0000:15", "0000:15:01.0", "0000:1a:00.0"]}
