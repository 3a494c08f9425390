package ctldsim.common.message;

import com.google.common.collect.ImmutableList;

/** The changeable features that a slurmd offers, and those that their helpers call active. */
public record ReportedFeatures(ImmutableList<String> available, ImmutableList<String> active) {
  public static final ReportedFeatures NONE =
      new ReportedFeatures(ImmutableList.of(), ImmutableList.of());
}
