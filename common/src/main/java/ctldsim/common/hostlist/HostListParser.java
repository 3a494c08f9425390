package ctldsim.common.hostlist;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableList;
import ctldsim.common.error.InputException;
import java.util.ArrayList;
import java.util.List;

/** Reads a host list, and refuses one that is too long before it builds it. */
final class HostListParser {
  /** Slurm's own limit on one range. */
  private static final int MAX_RANGE = 65_536;

  /** With the limit on hosts, this bounds the memory that a short text can ask for. */
  private static final int MAX_CHARACTERS = 64 * HostList.MAX_HOSTS;

  private static final CharMatcher SEPARATOR = CharMatcher.anyOf(", \t\r\n");
  private static final CharMatcher DIGIT = CharMatcher.inRange('0', '9');

  private final String list;
  private final List<String> hosts = new ArrayList<>();
  private long characters;

  private HostListParser(String list) {
    this.list = list;
  }

  static ImmutableList<String> expand(String list) {
    HostListParser parser = new HostListParser(list);
    boolean inBracket = false;
    int start = 0;
    for (int index = 0; index < list.length(); index++) {
      char next = list.charAt(index);
      if (next == '[' || next == ']') {
        if (inBracket == (next == '[')) {
          throw parser.invalid("its brackets do not pair up");
        }
        inBracket = !inBracket;
      } else if (!inBracket && SEPARATOR.matches(next)) {
        parser.add(list.substring(start, index));
        start = index + 1;
      }
    }
    if (inBracket) {
      throw parser.invalid("a bracket is not closed");
    }
    parser.add(list.substring(start));
    return ImmutableList.copyOf(parser.hosts);
  }

  private void add(String pattern) {
    if (pattern.isEmpty()) {
      return;
    }
    List<String> names = List.of("");
    int start = 0;
    for (int open = pattern.indexOf('['); open >= 0; open = pattern.indexOf('[', start)) {
      int close = pattern.indexOf(']', open);
      names =
          join(names, pattern.substring(start, open), numbers(pattern.substring(open + 1, close)));
      start = close + 1;
    }
    if (start < pattern.length()) {
      names = join(names, pattern.substring(start), List.of(""));
    }
    hosts.addAll(names);
  }

  private List<String> join(List<String> heads, String middle, List<String> tails) {
    requireRoomFor((long) heads.size() * tails.size());
    List<String> names = new ArrayList<>();
    for (String head : heads) {
      for (String tail : tails) {
        characters += head.length() + middle.length() + tail.length();
        if (characters > MAX_CHARACTERS) {
          throw invalid("its names are too long");
        }
        names.add(head + middle + tail);
      }
    }
    return names;
  }

  private List<String> numbers(String ranges) {
    List<String> numbers = new ArrayList<>();
    for (String range : Splitter.on(',').trimResults().split(ranges)) {
      int dash = range.indexOf('-');
      String first = dash < 0 ? range : range.substring(0, dash);
      long count = number(range.substring(dash + 1), range) - number(first, range) + 1;
      HostName low = HostName.of(first);
      if (count < 1) {
        throw invalid("Invalid range: `" + range + "'");
      }
      if (count > MAX_RANGE) {
        throw invalid("Too many hosts in range `" + range + "'");
      }
      requireRoomFor(numbers.size() + count);
      for (long offset = 0; offset < count; offset++) {
        numbers.add(low.digitsPlus(offset));
      }
    }
    return numbers;
  }

  private long number(String digits, String range) {
    if (digits.isEmpty() || digits.length() > HostName.MAX_DIGITS || !DIGIT.matchesAllOf(digits)) {
      throw invalid("Invalid range: `" + range + "'");
    }
    return Long.parseLong(digits);
  }

  private void requireRoomFor(long more) {
    if (hosts.size() + more > HostList.MAX_HOSTS) {
      throw invalid("a list may name at most " + HostList.MAX_HOSTS + " hosts");
    }
  }

  private InputException invalid(String cause) {
    return new InputException(null, "Invalid hostlist: " + list, cause);
  }
}
