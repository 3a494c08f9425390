package ctldsim.runner.sweep;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.Maps;
import ctldsim.common.error.Notice;
import ctldsim.runner.replay.JobGrouping;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** What a sweep has to say: each of its runs' notices once, and which keys changed nothing. */
public final class SweepNotices {
  private SweepNotices() {}

  public static List<Notice> of(SweepResult result, Set<JobGrouping> wanted) {
    Map<String, Notice> distinct = new LinkedHashMap<>();
    ListMultimap<String, Run> saidBy = ArrayListMultimap.create();
    for (SweepPoint point : result.points()) {
      for (RunResult run : point.runs()) {
        for (Notice notice : run.notices()) {
          String words = notice.location() + notice.text();
          distinct.putIfAbsent(words, notice);
          saidBy.put(words, run.run());
        }
      }
    }
    List<Notice> notices = new ArrayList<>();
    distinct.forEach((words, notice) -> notices.add(attributed(notice, saidBy.get(words), result)));
    for (String key : result.keys()) {
      if (result.isComplete() && changesNothing(key, result.points())) {
        notices.add(Notice.note(key + " made no difference" + likelyCause(key)));
      }
    }
    if (!result.groupings().containsAll(wanted)) {
      notices.add(
          Notice.warning(
              null,
              "the stored runs are older than --by; give --out another folder to make them again"));
    }
    return notices;
  }

  private static Notice attributed(Notice notice, List<Run> runs, SweepResult result) {
    if (notice.location() != null || runs.size() == result.runsDone()) {
      return notice;
    }
    String others = runs.size() == 1 ? "" : " (and " + (runs.size() - 1) + " more)";
    return new Notice(notice.level(), null, runs.get(0).label() + others + ": " + notice.text());
  }

  private static boolean changesNothing(String key, List<SweepPoint> points) {
    Map<Map<String, String>, Figures> byOtherKeys = new HashMap<>();
    for (SweepPoint point : points) {
      Figures figures = point.mean();
      Map<String, String> others = Maps.filterKeys(point.settings(), name -> !name.equals(key));
      if (!byOtherKeys.computeIfAbsent(others, unused -> figures).equals(figures)) {
        return false;
      }
    }
    return byOtherKeys.size() < points.size();
  }

  private static String likelyCause(String key) {
    return key.matches("SuspendTime|SuspendTimeout|ResumeTimeout")
        ? "; it needs power saving, and a partition's own value takes its place"
        : "";
  }
}
