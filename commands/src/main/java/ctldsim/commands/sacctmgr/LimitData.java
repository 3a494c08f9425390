package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableMap.toImmutableMap;

import ctldsim.commands.json.DataMap;
import ctldsim.commands.report.TresData;
import ctldsim.common.format.SlurmTime;
import ctldsim.protocol.accounting.ClusterView;
import ctldsim.protocol.accounting.Limit;
import ctldsim.protocol.accounting.Limits;
import ctldsim.protocol.accounting.Qos;
import java.util.List;
import java.util.OptionalDouble;

/** The limits of an association or a QOS, as {@code sacctmgr --json} nests them. */
record LimitData(Limits limits, ClusterView cluster) {
  DataMap ofAssociation() {
    DataMap perGroup =
        new DataMap()
            .number("count", count(Limit.GRP_JOBS))
            .number("accruing", count(Limit.GRP_JOBS_ACCRUE))
            .number("submitted", count(Limit.GRP_SUBMIT_JOBS))
            .minutes("wall_clock", count(Limit.MAX_WALL));
    DataMap jobs =
        per(perGroup)
            .number("active", count(Limit.MAX_JOBS))
            .number("accruing", count(Limit.MAX_JOBS_ACCRUE))
            .number("total", count(Limit.MAX_SUBMIT_JOBS));
    DataMap tres =
        new DataMap()
            .put("total", tres(Limit.GRP_TRES))
            .put(
                "group",
                new DataMap()
                    .put("minutes", tres(Limit.GRP_TRES_MINUTES))
                    .put("active", tres(Limit.GRP_TRES_RUN_MINUTES)))
            .put(
                "minutes",
                new DataMap()
                    .words("total")
                    .put("per", new DataMap().put("job", tres(Limit.MAX_TRES_MINUTES_PER_JOB))))
            .put(
                "per",
                new DataMap()
                    .put("job", tres(Limit.MAX_TRES_PER_JOB))
                    .put("node", tres(Limit.MAX_TRES_PER_NODE)));
    DataMap wall = new DataMap().minutes("wall_clock", count(Limit.GRP_WALL));
    return new DataMap()
        .put("jobs", jobs)
        .put("tres", tres)
        .put("per", new DataMap().put("account", wall));
  }

  DataMap minima() {
    return new DataMap().number("priority_threshold", count(Limit.MIN_PRIO_THRESHOLD));
  }

  DataMap ofQos(Qos qos) {
    DataMap jobs =
        new DataMap()
            .number("count", count(Limit.GRP_SUBMIT_JOBS))
            .put("active_jobs", per(accountAndUser(Limit.MAX_JOBS_PER_ACCOUNT, Limit.MAX_JOBS)))
            .put("per", accountAndUser(Limit.MAX_SUBMIT_JOBS_PER_ACCOUNT, Limit.MAX_SUBMIT_JOBS));
    DataMap wall =
        new DataMap().minutes("qos", count(Limit.GRP_WALL)).minutes("job", count(Limit.MAX_WALL));
    DataMap max =
        new DataMap()
            .put(
                "active_jobs",
                new DataMap()
                    .number("accruing", count(Limit.GRP_JOBS_ACCRUE))
                    .number("count", count(Limit.GRP_JOBS)))
            .put("jobs", jobs)
            .put("tres", tresOfQos())
            .put("wall_clock", per(wall))
            .put(
                "accruing",
                per(accountAndUser(Limit.MAX_JOBS_ACCRUE_PER_ACCOUNT, Limit.MAX_JOBS_ACCRUE)));
    DataMap min = minima().put("tres", per(new DataMap().put("job", tres(Limit.MIN_TRES_PER_JOB))));
    return new DataMap()
        .put("grace_time", qos.graceTime())
        .put("max", max)
        .fraction("factor", OptionalDouble.of(qos.limitFactor().orElse(Double.POSITIVE_INFINITY)))
        .put("min", min);
  }

  private DataMap tresOfQos() {
    DataMap minutesPer =
        new DataMap()
            .put("qos", tres(Limit.GRP_TRES_RUN_MINUTES))
            .put("job", tres(Limit.MAX_TRES_MINUTES_PER_JOB))
            .put("account", tres(Limit.MAX_TRES_RUN_MINUTES_PER_ACCOUNT))
            .put("user", tres(Limit.MAX_TRES_RUN_MINUTES_PER_USER));
    return new DataMap()
        .put("total", tres(Limit.GRP_TRES))
        .put(
            "minutes",
            new DataMap().put("total", tres(Limit.GRP_TRES_MINUTES)).put("per", minutesPer))
        .put(
            "per",
            new DataMap()
                .put("account", tres(Limit.MAX_TRES_PER_ACCOUNT))
                .put("job", tres(Limit.MAX_TRES_PER_JOB))
                .put("node", tres(Limit.MAX_TRES_PER_NODE))
                .put("user", tres(Limit.MAX_TRES_PER_USER)));
  }

  private DataMap accountAndUser(Limit perAccount, Limit perUser) {
    return new DataMap().number("account", count(perAccount)).number("user", count(perUser));
  }

  private static DataMap per(DataMap inner) {
    return new DataMap().put("per", inner);
  }

  /** A limit on jobs or on seconds, which is infinite unless it is set. */
  private long count(Limit limit) {
    return limits.find(limit, "").map(Limits.Value::amount).orElse(SlurmTime.INFINITE);
  }

  private List<DataMap> tres(Limit limit) {
    return TresData.of(
        limits.of(limit).stream().collect(toImmutableMap(Limits.Value::tres, Limits.Value::amount)),
        cluster);
  }
}
