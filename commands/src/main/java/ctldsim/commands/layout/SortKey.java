package ctldsim.commands.layout;

import com.google.common.collect.ImmutableList;
import java.util.Comparator;

/**
 * One letter of {@code --sort}.
 *
 * @param sign the character before it, such as {@code -}; a blank if there is none
 */
public record SortKey(char letter, char sign) {
  /** The keys of {@code list}, last first: stable sorts in this order sort by them all. */
  public static ImmutableList<SortKey> lastFirst(String list) {
    ImmutableList.Builder<SortKey> keys = ImmutableList.builder();
    for (int place = list.length() - 1; place >= 0; place--) {
      if (",+-#".indexOf(list.charAt(place)) < 0) {
        keys.add(new SortKey(list.charAt(place), place == 0 ? ' ' : list.charAt(place - 1)));
      }
    }
    return keys.build();
  }

  /** {@code rising}, or its reverse if the key has a minus. */
  public <T> Comparator<T> direct(Comparator<T> rising) {
    return sign == '-' ? rising.reversed() : rising;
  }
}
