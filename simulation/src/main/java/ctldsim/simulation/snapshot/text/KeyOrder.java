package ctldsim.simulation.snapshot.text;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Lists;
import com.google.common.primitives.Ints;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The keys with which a record begins, in their order. Thousands of records have the same, so they
 * share this, and with it the work of finding a key.
 */
final class KeyOrder {
  private static final int MOST_CONTINUATIONS = 16;

  private final RecordKind kind;
  private final @Nullable KeyOrder before;
  private final List<KeyOrder> continuations = new ArrayList<>(1);
  private @Nullable Map<String, int[]> placesByKey;

  /** The last of the keys. */
  final String key;

  /** The place of that key among {@link RecordKind#freeKeys}, or -1. */
  final int freeRank;

  final int size;

  /** No keys yet. */
  KeyOrder(RecordKind kind) {
    this(kind, null, "");
  }

  private KeyOrder(RecordKind kind, @Nullable KeyOrder before, String key) {
    this.kind = kind;
    this.before = before;
    this.key = key;
    this.freeRank = kind.freeKeys.indexOf(key);
    this.size = before == null ? 0 : before.size + 1;
  }

  /** These keys, and then the one from {@code start} to {@code end} of {@code text}. */
  KeyOrder then(String text, int start, int end) {
    for (int place = 0; place < continuations.size(); place++) {
      KeyOrder known = continuations.get(place);
      if (known.key.length() == end - start && text.startsWith(known.key, start)) {
        return known;
      }
    }
    KeyOrder longer = new KeyOrder(kind, this, text.substring(start, end));
    if (continuations.size() < MOST_CONTINUATIONS) {
      continuations.add(longer);
    }
    return longer;
  }

  /** For each key, its places in rising order. */
  Map<String, int[]> placesByKey() {
    if (placesByKey == null) {
      ListMultimap<String, Integer> places = ArrayListMultimap.create();
      for (KeyOrder at = this; at.before != null; at = at.before) {
        places.put(at.key, at.size - 1);
      }
      placesByKey = new HashMap<>();
      for (String each : places.keySet()) {
        placesByKey.put(each, Ints.toArray(Lists.reverse(places.get(each))));
      }
    }
    return placesByKey;
  }
}
