package ctldsim.runner.workload;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.google.common.primitives.Longs;
import ctldsim.common.error.InputException;
import ctldsim.common.error.SourceLocation;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;

/** Reads {@code sacct --json}, one job at a time, and presents each as a row of the table. */
final class SacctJson {
  private static final int MOST_VALUES_OF_A_JOB = 100_000;
  private static final int MOST_LEVELS = 16;

  private final TraceText text;

  /**
   * The job's values by path, such as {@code time.limit.number} and {@code tres.requested.0.type}.
   */
  private final Map<String, String> values = new HashMap<>();

  SacctJson(TraceText text) {
    this.text = text;
  }

  void read(SacctJobs jobs) {
    try (JsonParser parser = new JsonFactory().createParser(text.asReader())) {
      // Dumps that were joined are one document after another.
      while (parser.nextToken() == JsonToken.START_OBJECT) {
        while (parser.nextToken() == JsonToken.FIELD_NAME) {
          if (parser.nextToken() == JsonToken.START_ARRAY && "jobs".equals(parser.currentName())) {
            readJobs(parser, jobs);
          } else {
            parser.skipChildren();
          }
        }
      }
    } catch (JsonProcessingException failure) {
      throw new InputException(
          at(failure.getLocation() == null ? 0 : failure.getLocation().getLineNr()),
          "the JSON is damaged: " + failure.getOriginalMessage());
    } catch (IOException failure) {
      throw text.unreadable(failure);
    }
  }

  private void readJobs(JsonParser parser, SacctJobs jobs) throws IOException {
    while (parser.nextToken() != JsonToken.END_ARRAY) {
      SourceLocation location = at(parser.currentTokenLocation().getLineNr());
      values.clear();
      try {
        collect(parser, "", 0);
        for (String path : List.of("job_id", "time.submission", "time.elapsed")) {
          if (value(path).isEmpty()) {
            throw new InputException(
                null, "the job has no " + path, "dump with: sacct -aD -S START -E END --json");
          }
        }
        jobs.add(this::field);
      } catch (InputException problem) {
        throw problem.at(location);
      }
      text.reportProgress();
    }
  }

  private SourceLocation at(int line) {
    return new SourceLocation(text.file().file(), Math.max(0, line), "");
  }

  private void collect(JsonParser parser, String path, int level) throws IOException {
    String prefix = path.isEmpty() ? "" : path + ".";
    if (path.equals("steps") || level > MOST_LEVELS) {
      parser.skipChildren();
    } else if (parser.currentToken() == JsonToken.START_OBJECT) {
      while (parser.nextToken() == JsonToken.FIELD_NAME) {
        String name = parser.currentName();
        parser.nextToken();
        collect(parser, prefix + name, level + 1);
      }
    } else if (parser.currentToken() == JsonToken.START_ARRAY) {
      for (int index = 0; parser.nextToken() != JsonToken.END_ARRAY; index++) {
        collect(parser, prefix + index, level + 1);
      }
    } else if (values.size() == MOST_VALUES_OF_A_JOB) {
      throw new InputException(
          "the job has more than the limit of " + MOST_VALUES_OF_A_JOB + " values");
    } else if (parser.currentToken() != JsonToken.VALUE_NULL) {
      boolean isDecimal = parser.currentToken() == JsonToken.VALUE_NUMBER_FLOAT;
      values.put(
          path, isDecimal ? Long.toString(Math.round(parser.getDoubleValue())) : parser.getText());
    }
  }

  /** Older versions write a plain value, and newer ones a list, or a number that may be unset. */
  private String value(String path) {
    if ("true".equals(values.get(path + ".infinite"))) {
      return "UNLIMITED";
    }
    if ("false".equals(values.get(path + ".set"))) {
      return "";
    }
    return values.getOrDefault(
        path, values.getOrDefault(path + ".number", values.getOrDefault(path + ".0", "")));
  }

  private String field(SacctColumn column) {
    return switch (column) {
      case JOB_ID -> jobId();
      case USER -> value("user");
      case ACCOUNT -> value("account");
      case QOS -> value("qos");
      case PARTITION -> value("partition");
      case STATE -> value("state.current");
      case SUBMIT -> value("time.submission");
      case ELIGIBLE -> moment("time.eligible");
      case START -> moment("time.start");
      case ELAPSED_RAW -> value("time.elapsed");
      case TIME_LIMIT_RAW -> value("time.limit");
      case REQ_CPUS -> value("required.CPUs");
      case REQ_MEM -> memoryPerCpu();
      case REQ_TRES -> tres("tres.requested.");
      case ALLOC_TRES -> tres("tres.allocated.");
      case NODE_LIST -> value("nodes");
      case CONSTRAINTS -> value("constraints");
      case EXCLUSIVE -> value("exclusive");
      case RESERVATION -> value("reservation.name");
      case SUBMIT_LINE -> value("submit_line");
      default -> "";
    };
  }

  private String jobId() {
    String leader = value("het.job_id");
    if (!leader.isEmpty() && !leader.equals("0")) {
      return leader + "+" + value("het.job_offset");
    }
    String array = value("array.job_id");
    String task = value("array.task_id");
    String tasks = value("array.task");
    if (array.isEmpty() || array.equals("0") || (task.isEmpty() && tasks.isEmpty())) {
      return value("job_id");
    }
    return array + "_" + (task.isEmpty() ? "[" + tasks + "]" : task);
  }

  /** Slurm's "never" is 0, or one of the highest 32-bit numbers. */
  private String moment(String path) {
    Long seconds = Longs.tryParse(value(path));
    return seconds == null || seconds <= 0 || seconds >= 0xfffffffeL ? "" : seconds.toString();
  }

  /** Memory by the node is in the requested TRES. */
  private String memoryPerCpu() {
    String amount = value("required.memory_per_cpu");
    return amount.isEmpty() || amount.equals("0") ? "" : amount + "Mc";
  }

  private String tres(String prefix) {
    StringJoiner list = new StringJoiner(",");
    for (int index = 0; values.containsKey(prefix + index + ".type"); index++) {
      String name = value(prefix + index + ".name");
      list.add(
          value(prefix + index + ".type")
              + (name.isEmpty() ? "" : "/" + name)
              + "="
              + value(prefix + index + ".count"));
    }
    return list.toString();
  }
}
