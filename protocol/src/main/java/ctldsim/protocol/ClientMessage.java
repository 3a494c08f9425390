package ctldsim.protocol;

/** A message from the controller to an srun or salloc that waits on a job. */
public interface ClientMessage {
  long jobId();
}
