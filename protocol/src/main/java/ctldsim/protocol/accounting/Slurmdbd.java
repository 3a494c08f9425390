package ctldsim.protocol.accounting;

import com.google.errorprone.annotations.CanIgnoreReturnValue;
import ctldsim.common.process.User;

/** All that a client has of the accounting daemon. It answers while the controller is down. */
public interface Slurmdbd {
  /**
   * Decides whether {@code caller} may ask this, and carries it out.
   *
   * @throws ctldsim.protocol.SlurmRefusal if Slurm would answer with an error
   */
  @CanIgnoreReturnValue
  <R> R handle(User caller, DbdRequest<R> request);
}
