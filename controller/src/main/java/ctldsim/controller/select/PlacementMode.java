package ctldsim.controller.select;

/** The ways in which a job is tried. It gets the first of these in which it fits. */
enum PlacementMode {
  /** With its CPUs on the sockets of its GPUs, and equally many for each GPU. */
  ALIGNED,
  /** On idle CPUs, wherever they are. */
  PLAIN,
  /** Also on CPUs that it would share, as OverSubscribe allows. */
  SHARING
}
