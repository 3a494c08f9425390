package ctldsim.simulation;

/** The steps that prepare a cluster. A simulation only carries them, and its driver plays them. */
public interface Preparation {
  Preparation NONE = new Preparation() {};
}
