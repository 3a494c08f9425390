package ctldsim.commands.show;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.Optional;

/** The names of job states that filters take, including those that no simulated job reaches. */
public final class StateNames {
  private static final ImmutableMap<String, String> CODES =
      ImmutableMap.copyOf(
          Splitter.on(' ')
              .withKeyValueSeparator('=')
              .split(
                  "pending=PD running=R suspended=S completed=CD cancelled=CA failed=F timeout=TO"
                      + " node_fail=NF preempted=PR boot_fail=BF deadline=DL out_of_memory=OOM"
                      + " completing=CG configuring=CF expediting=EX resizing=RS resv_del_hold=RD"
                      + " requeued=RQ requeue_fed=RF requeue_hold=RH revoked=RV signaling=SI"
                      + " special_exit=SE stage_out=SO stopped=ST"));

  private StateNames() {}

  /** Every long name, in lower case, in the order in which Slurm lists them. */
  public static ImmutableSet<String> all() {
    return CODES.keySet();
  }

  /** The long name, in upper case, that a long or a short name in any case stands for. */
  public static Optional<String> parse(String word) {
    return CODES.entrySet().stream()
        .filter(
            state ->
                Ascii.equalsIgnoreCase(state.getKey(), word)
                    || Ascii.equalsIgnoreCase(state.getValue(), word))
        .map(state -> Ascii.toUpperCase(state.getKey()))
        .findFirst();
  }
}
