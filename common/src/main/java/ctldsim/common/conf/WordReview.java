package ctldsim.common.conf;

import com.google.common.base.Ascii;
import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableMap;
import com.google.common.collect.ImmutableSet;
import java.util.List;
import java.util.Optional;

/** Tells the user of each word of a list that does less than they expect. */
final class WordReview {
  /** Slurm stops at an unknown word of these keys, with this message. Elsewhere it is silent. */
  private static final ImmutableMap<ConfKey, String> REFUSALS =
      ImmutableMap.of(
          ConfKey.DEBUG_FLAGS, "Invalid DebugFlag: ",
          ConfKey.PROLOG_FLAGS, "Invalid PrologFlag: ",
          ConfKey.TASK_PLUGIN_PARAM, "Bad TaskPluginParam: ");

  /** The words of the first have been judged together; the second also takes a bare path. */
  private static final ImmutableSet<ConfKey> EXEMPT =
      ImmutableSet.of(ConfKey.PREEMPT_MODE, ConfKey.AUTH_INFO);

  private WordReview() {}

  static void review(ConfKey key, Setting setting, Reading reading) {
    Optional<Vocabulary> vocabulary = ParameterWords.of(key);
    if (vocabulary.isEmpty() || EXEMPT.contains(key)) {
      return;
    }
    for (String item : setting.list()) {
      String written = Splitter.on('=').splitToList(item).get(0);
      Optional<Vocabulary.Word> word = vocabulary.get().find(written);
      if (word.isEmpty()) {
        reportUnknown(key, setting, written, vocabulary.get(), reading);
      } else if (word.get().keyClass() == KeyClass.NOT_MODELLED) {
        reading.notModelled(
            setting.location(), setting.withValue(word.get().spelling()).toString());
      }
    }
    Options options = Options.parse(setting.value());
    for (ConfWord word : ConfWord.values()) {
      if (word.key() == key && word.takesNumber() && options.has(word.spelling())) {
        reviewNumber(word, options.text(word.spelling()), setting, reading);
      }
    }
  }

  private static void reportUnknown(
      ConfKey key, Setting setting, String word, Vocabulary vocabulary, Reading reading) {
    String refusal = REFUSALS.get(key);
    if (refusal == null) {
      reading.unknownWord(setting, Ascii.toLowerCase(word), vocabulary.didYouMean(word));
      return;
    }
    List<String> known = vocabulary.spellings();
    reading.refuse(
        setting,
        refusal + word,
        Typos.meantBy(word, known)
            .map(meant -> "write " + meant + " in place of " + word)
            .orElseGet(() -> Cures.removeWord(setting, word)));
  }

  private static void reviewNumber(
      ConfWord word, Optional<String> value, Setting setting, Reading reading) {
    if (value.isEmpty()) {
      reading.misread(
          setting.location(), "Slurm ignores " + word.spelling() + " without a number after it");
      return;
    }
    long number = Options.leadingNumber(value.get());
    if (!word.accepts(number)) {
      reading.error(
          setting.location(), "Invalid " + setting.key() + " " + word.spelling() + ": " + number);
    } else if (!value.get().matches("[-+]?\\d+(\\.\\d*)?")) {
      reading.misread(
          setting.location(),
          "Slurm reads " + word.spelling() + "=" + value.get() + " as " + number);
    }
  }
}
