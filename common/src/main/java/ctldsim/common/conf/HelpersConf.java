package ctldsim.common.conf;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import ctldsim.common.process.User;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * What helpers.conf says of the features that a node can be rebooted into.
 *
 * @param exclusive the MutuallyExclusive lists
 * @param allowedUsers AllowUserBoot; empty for all users
 * @param bootTime in seconds, as is {@code execTime}
 */
public record HelpersConf(
    ImmutableList<Feature> features,
    ImmutableList<ImmutableList<String>> exclusive,
    ImmutableList<String> allowedUsers,
    long bootTime,
    long execTime) {
  /** That of a site without the plugin. */
  public static final HelpersConf NONE =
      new HelpersConf(ImmutableList.of(), ImmutableList.of(), ImmutableList.of(), 300, 10);

  /**
   * One changeable feature.
   *
   * @param nodes those whose slurmd offers it; empty for all
   */
  public record Feature(
      String name, ImmutableSet<String> nodes, String helper, boolean rebootless) {}

  public boolean isChangeable(String name) {
    return !features.isEmpty() && features.stream().anyMatch(each -> each.name().equals(name));
  }

  /** The features that the slurmd of {@code node} offers. Of two with one name the first counts. */
  public ImmutableMap<String, Feature> offeredBy(String node) {
    Map<String, Feature> offered = new LinkedHashMap<>();
    for (Feature feature : features) {
      if (feature.nodes().isEmpty() || feature.nodes().contains(node)) {
        offered.putIfAbsent(feature.name(), feature);
      }
    }
    return ImmutableMap.copyOf(offered);
  }

  /** Whether it takes a reboot to make {@code names} active. */
  public boolean needsReboot(List<String> names) {
    return features.stream().anyMatch(each -> !each.rebootless() && names.contains(each.name()));
  }

  public boolean excludeEachOther(Collection<String> names) {
    return exclusive.stream().anyMatch(list -> list.stream().filter(names::contains).count() > 1);
  }

  public boolean allowsBootBy(User user) {
    return allowedUsers.isEmpty()
        || allowedUsers.contains(user.name())
        || allowedUsers.contains(Integer.toString(user.uid()));
  }

  /** Those of {@code names} that no boot changes. */
  public ImmutableList<String> fixedOf(ImmutableList<String> names) {
    return features.isEmpty()
        ? names
        : names.stream().filter(name -> !isChangeable(name)).collect(toImmutableList());
  }

  /** {@code fresh} in place of the changeable ones among {@code old}, unless it is empty. */
  public ImmutableList<String> replacing(ImmutableList<String> old, List<String> fresh) {
    return fresh.isEmpty()
        ? old
        : ImmutableSet.<String>builder().addAll(fresh).addAll(fixedOf(old)).build().asList();
  }
}
