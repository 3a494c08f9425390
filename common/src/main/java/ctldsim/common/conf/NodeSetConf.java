package ctldsim.common.conf;

import com.google.common.collect.ImmutableList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a NodeSet line, ALL or {@code feature{x}} stands for, among whatever nodes there are.
 *
 * @param named the nodes that it lists, which need not exist
 */
record NodeSetConf(boolean all, ImmutableList<String> named, @Nullable String feature) {
  Stream<String> among(List<NodeConf> nodes) {
    return Stream.concat(
        named.stream(),
        nodes.stream()
            .filter(node -> all || (feature != null && node.features().contains(feature)))
            .map(NodeConf::name));
  }
}
