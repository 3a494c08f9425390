package ctldsim.runner.explore;

import static java.util.Objects.requireNonNull;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Lists;
import com.google.common.collect.Multiset;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The harms that the stories played so far did. The order in which they are added makes no
 * difference.
 */
final class SearchResults {
  /** Shrinking can end in a poor story, so each group keeps a few to begin from. */
  private static final int EXAMPLES = 2;

  private record Example(long number, FaultStory story) {}

  private static final Comparator<Example> SHORTEST_FIRST =
      Comparator.comparingInt((Example example) -> example.story().elements().size())
          .thenComparingLong(Example::number);

  private final Multiset<String> counts = HashMultiset.create();
  private final SortedMap<String, NavigableSet<Example>> examples = new TreeMap<>();
  private int harmful;
  private boolean hadJob;

  synchronized void add(long number, FaultStory story, StoryRunner.Result result) {
    hadJob |= result.hadJob();
    harmful += result.harms().isEmpty() ? 0 : 1;
    for (String title : ImmutableSet.copyOf(Lists.transform(result.harms(), Harm::title))) {
      counts.add(title);
      NavigableSet<Example> kept =
          examples.computeIfAbsent(title, unused -> new TreeSet<>(SHORTEST_FIRST));
      kept.add(new Example(number, story));
      if (kept.size() > EXAMPLES) {
        kept.pollLast();
      }
    }
  }

  synchronized List<String> titles() {
    return List.copyOf(examples.keySet());
  }

  synchronized List<FaultStory> examplesOf(String title) {
    return requireNonNull(examples.get(title)).stream().map(Example::story).toList();
  }

  synchronized int countOf(String title) {
    return counts.count(title);
  }

  synchronized int harmful() {
    return harmful;
  }

  synchronized boolean hadJob() {
    return hadJob;
  }
}
