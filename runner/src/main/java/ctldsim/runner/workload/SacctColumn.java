package ctldsim.runner.workload;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.util.HashSet;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The columns of sacct that a replay reads, or that tell it where a row's fields lie. */
enum SacctColumn {
  JOB_ID(Form.JOB_ID, "JobID"),
  JOB_ID_RAW(Form.JOB_ID, "JobIDRaw"),
  USER(Form.NAME, "User"),
  UID(Form.NUMBER, "UID"),
  ACCOUNT(Form.NAME, "Account"),
  QOS(Form.NAME, "QOS"),
  PARTITION(Form.NAMES, "Partition"),
  STATE(Form.STATE, "State"),
  SUBMIT(Form.MOMENT, "Submit"),
  ELIGIBLE(Form.MOMENT, "Eligible"),
  START(Form.MOMENT, "Start"),
  END(Form.MOMENT, "End"),
  ELAPSED(Form.DURATION, "Elapsed"),
  ELAPSED_RAW(Form.NUMBER, "ElapsedRaw"),
  TIME_LIMIT(Form.DURATION, "Timelimit"),
  TIME_LIMIT_RAW(Form.DURATION, "TimelimitRaw"),
  REQ_CPUS(Form.NUMBER, "ReqCPUS"),
  REQ_NODES(Form.NUMBER, "ReqNodes"),
  REQ_MEM(Form.NUMBER, "ReqMem"),
  REQ_TRES(Form.TRES, "ReqTRES"),
  REQ_GRES(Form.NAMES, "ReqGRES"),
  ALLOC_CPUS(Form.NUMBER, "AllocCPUS"),
  N_CPUS(Form.NUMBER, "NCPUS"),
  ALLOC_NODES(Form.NUMBER, "AllocNodes"),
  N_NODES(Form.NUMBER, "NNodes"),
  ALLOC_TRES(Form.TRES, "AllocTRES"),
  NODE_LIST(Form.NAMES, "NodeList"),
  CONSTRAINTS(Form.TEXT, "Constraints"),
  EXCLUSIVE(Form.NAME, "Exclusive"),
  RESERVATION(Form.NAMES, "Reservation"),
  SUBMIT_LINE(Form.TEXT, "SubmitLine"),
  EXIT_CODE(Form.DURATION, "ExitCode");

  /** A command whose output has all that a replay can use. */
  static final String GOOD_DUMP =
      "sacct -aXDP -S START -E END -o JobID,User,Account,QOS,Partition,Submit,Eligible,Start,End,"
          + "Elapsed,Timelimit,ReqCPUS,ReqNodes,ReqMem,ReqTRES,AllocTRES,State,"
          + "Reservation,Constraints,SubmitLine";

  /** Roughly what a column's values look like: enough to tell them from their neighbours'. */
  enum Form {
    JOB_ID("\\d[\\w.+]*(?:\\[[-\\d,%:.]*]?)?\\+?", true),
    NAME("[^=]*", false),
    NAMES("[^=]*", true),
    STATE("[A-Za-z_]+(?: by -?\\w*)?\\+?", false),
    NUMBER("\\d[\\d., ]*(?:[A-Za-z?]{0,2}|[Ee]\\+?\\d+)", false),
    MOMENT("(?i)unknown|none|\\d{5,10}(?:[.,]\\d+)?|(?:[a-z]+ )?\\d+[-/., ]+\\w.*", false),
    DURATION("(?i)unlimited|invalid|partition_?l.*|\\d[-\\d:., ]*(?:[AP]M)?", false),
    TRES("[^=]+=.*", true),
    TEXT("(?s).*", true);

    private final Pattern pattern;
    private final boolean hasCommas;

    Form(String pattern, boolean hasCommas) {
      this.pattern = Pattern.compile(pattern);
      this.hasCommas = hasCommas;
    }

    boolean fits(String text) {
      return text.isEmpty()
          || (pattern.matcher(text).matches() && (this != TRES || isTresList(text)));
    }

    boolean hasCommas() {
      return hasCommas;
    }

    /** No name comes twice, which shows where one list ends and the next begins. */
    private static boolean isTresList(String text) {
      Set<String> names = new HashSet<>();
      for (String item : Splitter.on(',').split(text)) {
        int sign = item.indexOf('=');
        if (sign < 1 || !names.add(item.substring(0, sign))) {
          return false;
        }
      }
      return true;
    }
  }

  private final Form form;
  private final String heading;

  SacctColumn(Form form, String heading) {
    this.form = form;
    this.heading = heading;
  }

  Form form() {
    return form;
  }

  String heading() {
    return heading;
  }

  /** The column with this heading, in any case, and with or without blanks between its words. */
  static @Nullable SacctColumn headed(String heading) {
    String plain = CharMatcher.anyOf(" _-\"\u00a0").removeFrom(heading);
    for (SacctColumn column : values()) {
      if (Ascii.equalsIgnoreCase(column.heading, plain)) {
        return column;
      }
    }
    return null;
  }
}
