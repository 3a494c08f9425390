package ctldsim.protocol;

/** The answer to a request that was carried out, and has nothing more to tell. */
public enum Done {
  DONE
}
