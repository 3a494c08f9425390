package ctldsim.controller.select;

/** The two tries that a job gets. They differ only for a job with GRES. */
enum PlacementMode {
  /** With its CPUs on the sockets of its GPUs, and equally many for each GPU. */
  ALIGNED,
  /** With its CPUs wherever they are free. */
  PLAIN
}
