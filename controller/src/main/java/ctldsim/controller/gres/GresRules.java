package ctldsim.controller.gres;

import com.google.common.collect.ImmutableSet;
import ctldsim.common.conf.ConfWord;
import ctldsim.common.conf.GresConf;
import ctldsim.common.conf.GresFlag;
import ctldsim.common.gres.GresSpec;
import ctldsim.controller.state.Context;

/**
 * What the configuration says of how GRES are handed out.
 *
 * @param spansGpus MULTIPLE_SHARING_GRES_PJ
 * @param leastLoaded LL_SHARED_GRES
 * @param onOneGpu shards or MPS, if only one GPU of a node serves them at a time
 * @param explicit the GRES that an exclusive job gets only if it asks for them
 */
public record GresRules(
    boolean spansGpus,
    boolean leastLoaded,
    ImmutableSet<String> onOneGpu,
    ImmutableSet<String> explicit) {
  public static GresRules of(Context context) {
    GresConf gres = context.config().gres();
    ImmutableSet.Builder<String> onOneGpu = ImmutableSet.builder();
    onOneGpu.addAll(gres.withFlag(GresFlag.ONE_SHARING));
    if (!gres.withFlag(GresFlag.ALL_SHARING).contains(GresSpec.MPS)) {
      onOneGpu.add(GresSpec.MPS);
    }
    return new GresRules(
        context.conf().has(ConfWord.MULTIPLE_SHARING_GRES_PJ),
        context.conf().has(ConfWord.LL_SHARED_GRES),
        onOneGpu.build(),
        gres.withFlag(GresFlag.EXPLICIT));
  }
}
