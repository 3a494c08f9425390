package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import ctldsim.common.error.Spelling;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The keys that one kind of line takes, or the words of one value, each with its class. */
final class Vocabulary {
  /** A word in its usual spelling. */
  record Word(String spelling, KeyClass keyClass) {}

  private final Map<String, Word> words = new LinkedHashMap<>();

  /** Each argument is a list of words with blanks between them. */
  Vocabulary(String modelled, String noEffect, String notModelled, String outdated) {
    add(modelled, KeyClass.MODELLED);
    add(noEffect, KeyClass.NO_EFFECT);
    add(notModelled, KeyClass.NOT_MODELLED);
    add(outdated, KeyClass.OUTDATED);
  }

  private void add(String list, KeyClass keyClass) {
    for (String word : Splitter.on(CharMatcher.anyOf(" \n")).omitEmptyStrings().split(list)) {
      words.put(Ascii.toLowerCase(word), new Word(word, keyClass));
    }
  }

  Optional<Word> find(String written) {
    return Optional.ofNullable(words.get(Ascii.toLowerCase(written)));
  }

  Collection<Word> words() {
    return words.values();
  }

  @Nullable String didYouMean(String written) {
    return Spelling.didYouMean(
        written,
        words().stream()
            .filter(word -> word.keyClass() != KeyClass.OUTDATED)
            .map(Word::spelling)
            .toList());
  }

  /** The key of {@code setting}, which is refused if it has none of these. */
  Word keyOf(Setting setting) {
    return find(setting.key())
        .orElseThrow(
            () -> setting.refusal(Reading.unrecognized(setting), didYouMean(setting.key())));
  }

  /** The settings by their usual spelling; of a repeated key, the last. */
  Map<String, Setting> index(List<Setting> settings, Reading reading) {
    Map<String, Setting> byKey = new LinkedHashMap<>();
    for (Setting setting : settings) {
      Word key = keyOf(setting);
      boolean restrictsNothing =
          setting.hasValue("ALL") || setting.hasValue("NO") || setting.hasValue("UNLIMITED");
      if (key.keyClass() == KeyClass.NOT_MODELLED && !restrictsNothing) {
        reading.notModelled(setting.location(), key.spelling());
      }
      if (byKey.put(key.spelling(), setting.withKey(key.spelling())) != null) {
        reading.error(setting.location(), repeated(key.spelling()));
      }
    }
    return byKey;
  }

  static String repeated(String key) {
    return key + " 1 specified more than once, latest value used";
  }
}
