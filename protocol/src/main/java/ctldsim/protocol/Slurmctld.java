package ctldsim.protocol;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.process.User;
import java.util.function.Consumer;

/** All that a client has of the controller. */
public interface Slurmctld {
  /**
   * Decides whether {@code caller} may ask this, and carries it out.
   *
   * @throws SlurmRefusal if Slurm would answer with an error
   */
  @CanIgnoreReturnValue
  <R> R handle(User caller, SlurmRequest<R> request);

  /** The same, and {@code toUser} gets each line that a submit plugin has for the caller. */
  @CanIgnoreReturnValue
  default <R> R handle(User caller, SlurmRequest<R> request, Consumer<String> toUser) {
    return handle(caller, request);
  }
}
