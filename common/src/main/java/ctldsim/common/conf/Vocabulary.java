package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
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

  /** Adds a list of words with blanks between them. */
  @CanIgnoreReturnValue
  Vocabulary add(KeyClass keyClass, String list) {
    for (String word : Splitter.on(CharMatcher.anyOf(" \n")).omitEmptyStrings().split(list)) {
      words.put(Ascii.toLowerCase(word), new Word(word, keyClass));
    }
    return this;
  }

  Optional<Word> find(String written) {
    return Optional.ofNullable(words.get(Ascii.toLowerCase(written)));
  }

  Collection<Word> words() {
    return words.values();
  }

  /** The words of today's Slurm. */
  List<String> spellings() {
    return words().stream()
        .filter(word -> word.keyClass() != KeyClass.OUTDATED)
        .map(Word::spelling)
        .toList();
  }

  @Nullable String didYouMean(String written) {
    return Spelling.didYouMean(written, spellings());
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
