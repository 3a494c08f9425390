package ctldsim.commands.getopt;

/** The reasons that several commands give for an option with no effect. */
public final class NoEffect {
  public static final String ONE_CLUSTER = "there is one cluster, and no federation";
  public static final String DEBUGGING = "it only adds the command's own debugging messages";

  private NoEffect() {}
}
