package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import ctldsim.common.error.Notice;
import ctldsim.common.error.SourceLocation;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** What cannot be restored of a site's accounts. One fault may be on thousands of lines. */
final class SiteWarnings {
  private static final int MOST_SHOWN = 20;

  private final Map<String, SourceLocation> firstPlaces = new LinkedHashMap<>();

  void add(SourceLocation place, String text) {
    firstPlaces.putIfAbsent(text, place);
  }

  void tell(Consumer<Notice> notices) {
    List<Map.Entry<String, SourceLocation>> all = ImmutableList.copyOf(firstPlaces.entrySet());
    all.stream()
        .limit(MOST_SHOWN)
        .forEach(each -> notices.accept(Notice.warning(each.getValue(), each.getKey())));
    if (all.size() > MOST_SHOWN) {
      notices.accept(
          Notice.warning(
              all.get(MOST_SHOWN).getValue(),
              "the accounts have "
                  + (all.size() - MOST_SHOWN)
                  + " more warnings, of which the first is on this line"));
    }
  }
}
