package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import java.util.List;

/**
 * Multi-Category Security, as MCSPlugin and MCSParameters set it.
 *
 * @param enforced whether every job gets a label, and not only one that asks
 * @param privateData whether labels decide which jobs {@code PrivateData=jobs} shows
 * @param groups those that {@code mcs/group} takes as labels, the preferred one first
 */
public record McsSettings(
    Plugin plugin,
    boolean enforced,
    Selection selection,
    boolean privateData,
    ImmutableList<String> groups) {
  /** What a label is. */
  public enum Plugin {
    NONE,
    ACCOUNT,
    GROUP,
    LABEL,
    USER
  }

  /** Which labelled jobs share nodes only with their like. */
  public enum Selection {
    NEVER,
    ON_DEMAND,
    ALWAYS
  }

  static McsSettings of(SlurmConf conf) {
    Plugin plugin = pluginOf(conf.text(ConfKey.MCS_PLUGIN).orElse(""));
    List<String> parts = Splitter.on(':').splitToList(conf.text(ConfKey.MCS_PARAMETERS).orElse(""));
    ImmutableList<String> groups =
        ImmutableList.copyOf(
            Splitter.on('|').omitEmptyStrings().split(parts.size() > 1 ? parts.get(1) : ""));
    // Without groups, mcs/group falls back on the defaults.
    boolean isVoid = plugin == Plugin.NONE || (plugin == Plugin.GROUP && groups.isEmpty());
    String words = isVoid ? "" : Ascii.toLowerCase(parts.get(0));
    return new McsSettings(
        plugin,
        words.contains("enforced"),
        selectionIn(words),
        words.contains("privatedata"),
        groups);
  }

  private static Plugin pluginOf(String name) {
    return switch (name) {
      case "mcs/account" -> Plugin.ACCOUNT;
      case "mcs/group" -> Plugin.GROUP;
      case "mcs/label" -> Plugin.LABEL;
      case "mcs/user" -> Plugin.USER;
      default -> Plugin.NONE;
    };
  }

  private static Selection selectionIn(String words) {
    if (words.contains("noselect")) {
      return Selection.NEVER;
    }
    return words.contains("select") && !words.contains("ondemandselect")
        ? Selection.ALWAYS
        : Selection.ON_DEMAND;
  }
}
