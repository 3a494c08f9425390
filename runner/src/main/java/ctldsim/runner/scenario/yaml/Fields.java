package ctldsim.runner.scenario.yaml;

import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A mapping whose keys have been checked against a {@link KeyTable}. */
public record Fields(YamlNode.Mapping mapping) {
  public SourceLocation location() {
    return mapping.location();
  }

  public boolean has(Key<?> key) {
    return mapping.pairs().containsKey(key.name());
  }

  public <T> Optional<T> find(Key<T> key) {
    return Optional.ofNullable(mapping.pairs().get(key.name()))
        .map(pair -> key.shape().read(pair.value(), key.name()));
  }

  public <T> @Nullable T orNull(Key<T> key) {
    return find(key).orElse(null);
  }

  /** The value of a key that is known to be there. */
  public <T> T get(Key<T> key) {
    return find(key).orElseThrow();
  }

  /** Refuses {@code key} if it is there, although its table has it. */
  public void forbid(Key<?> key, String why) {
    YamlNode.Pair pair = mapping.pairs().get(key.name());
    if (pair != null) {
      throw new InputException(pair.key().location(), key.name() + " " + why);
    }
  }
}
