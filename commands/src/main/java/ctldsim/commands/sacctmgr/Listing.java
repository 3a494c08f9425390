package ctldsim.commands.sacctmgr;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.Lists;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.report.Keyword;
import ctldsim.commands.report.Report;
import ctldsim.commands.report.ReportStyle;
import ctldsim.commands.show.Words;
import ctldsim.controller.slurmdbd.AccountingDatabase;
import ctldsim.protocol.accounting.Association;
import ctldsim.protocol.accounting.TresNames;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** {@code sacctmgr show}. */
final class Listing {
  private static final String QOS_FIELDS =
      "Name,Priority,GraceTime,Preempt,PreemptExemptTime,PreemptMode,Flags%40,UsageThres,UsageFactor,"
          + "GrpTRES,GrpTRESMins,GrpTRESRunMins,GrpJobs,GrpSubmit,GrpWall,MaxTRES,MaxTRESPerNode,"
          + "MaxTRESMins,MaxWall,MaxTRESPU,MaxJobsPU,MaxSubmitPU,MaxTRESPA,MaxTRESRunMinsPA%22,"
          + "MaxTRESRunMinsPU%22,MaxJobsPA,MaxSubmitPA,MinTRES";
  private static final String ASSOCIATION_FIELDS =
      "Cluster,Account,User,Partition,Share,Priority,GrpJobs,GrpTRES,GrpSubmit,GrpWall,GrpTRESMins,"
          + "MaxJobs,MaxTRES,MaxTRESPerNode,MaxSubmit,MaxWall,MaxTRESMins,QOS,DefaultQOS,GrpTRESRunMins";
  private static final String CLUSTER_FIELDS =
      "Cluster,ControlHost,ControlPort,RPC,Share,GrpJobs,GrpTRES,GrpSubmit,MaxJobs,MaxTRES,MaxSubmit,MaxWall,QOS,DefaultQOS";
  private static final String MAXIMA =
      "MaxJobs,MaxNodes,MaxCPUs,MaxSubmit,MaxWall,MaxCPUMins,QOS,DefaultQOS";
  private static final String OF_USERS = ",Cluster,Account,Partition,Share,Priority," + MAXIMA;
  private static final String OF_ACCOUNTS =
      ",Cluster,ParentName,User,Share,Priority,GrpJobs,GrpNodes,GrpCPUs,GrpMem,GrpSubmit,GrpWall,GrpCPUMins,"
          + MAXIMA;

  /** The id of the first TRES that is not built in. */
  private static final int FIRST_ADDED_ID = 1001;

  private final SacctmgrRun session;
  private final AccountingDatabase database;
  private final Entity entity;
  private final List<Term> conditions = new ArrayList<>();
  private final List<String> format = new ArrayList<>();
  private boolean withAssociations;
  private boolean tree;
  private boolean inherits = true;

  Listing(SacctmgrRun session, Entity entity, List<Term> terms, boolean withAssociations) {
    this.session = session;
    this.database = session.database();
    this.entity = entity;
    this.withAssociations = withAssociations;
    terms.forEach(this::read);
  }

  private void read(Term term) {
    Predicate<String> isWord = form -> term.isBare() && new Keyword(form).matches(term.value());
    if (term.is("Format")) {
      format.addAll(Words.of(term.value()));
    } else if (isWord.test("WithAssoc/5")) {
      withAssociations = true;
    } else if (isWord.test("Tree/4")) {
      tree = true;
    } else if (isWord.test("WOPLimits/4")) {
      inherits = false;
    } else {
      conditions.add(term);
    }
  }

  void print(ReportStyle style) {
    Function<String, CommandFailure> unknown =
        name -> CommandFailure.plain(1, "Unknown field '" + name + "'");
    String fields = format.isEmpty() ? usualFormat() : String.join(",", format);
    if (entity == Entity.TRES) {
      tresFields().print(fields, session.trackedTres(), style, session.run().stdout(), unknown);
      return;
    }
    if (tree) {
      fields = fields.replaceAll("(?i)(^|,)acc\\w*(?=,|$)", "$1Account%-20");
    }
    EntityRow.fields()
        .print(
            fields,
            rows(new Selection(database, entity, conditions)),
            style,
            session.run().stdout(),
            unknown);
  }

  private String usualFormat() {
    return switch (entity) {
      case ACCOUNT -> "Account,Description,Organization" + (withAssociations ? OF_ACCOUNTS : "");
      case USER -> "User,DefaultAccount,AdminLevel" + (withAssociations ? OF_USERS : "");
      case ASSOCIATION -> ASSOCIATION_FIELDS;
      case CLUSTER -> CLUSTER_FIELDS;
      case QOS -> QOS_FIELDS;
      case TRES -> "Type,Name,ID";
    };
  }

  private List<EntityRow> rows(Selection selection) {
    if (entity == Entity.QOS) {
      return Lists.transform(selection.qos(), qos -> blank().qos(Optional.of(qos)).build());
    }
    if (entity == Entity.CLUSTER) {
      return selection.hasCluster()
          ? rowsOf(ImmutableList.of(database.root()), each -> "")
          : ImmutableList.of();
    }
    if (entity == Entity.USER) {
      return withAssociations
          ? rowsOf(selection.ofUsers(), each -> each.key().user())
          : Lists.transform(selection.users(), user -> blank().user(Optional.of(user)).build());
    }
    if (entity == Entity.ACCOUNT) {
      return withAssociations
          ? rowsOf(selection.associations(), each -> each.key().account())
          : Lists.transform(
              selection.accounts(), account -> blank().account(Optional.of(account)).build());
    }
    return rowsOf(selection.associations(), each -> "");
  }

  /** The rows of associations in the order of the tree, within that of {@code group}. */
  private List<EntityRow> rowsOf(
      List<Association> associations, Function<Association, String> group) {
    Map<String, Integer> depths = new HashMap<>();
    List<EntityRow> rows = new ArrayList<>();
    for (Association association :
        ImmutableList.sortedCopyOf(Comparator.comparing(group), associations)) {
      Association.Key key = association.key();
      int depth = tree ? depths.getOrDefault(association.parent(), -1) + 1 : 0;
      if (!key.isUser()) {
        depths.put(key.account(), depth);
      }
      rows.add(
          blank()
              .cluster(database.clusterName())
              .account(database.account(key.account()))
              .user(database.user(key.user()))
              .association(Optional.of(inherits ? database.inForce(association) : association))
              .depth(depth)
              .build());
    }
    return rows;
  }

  private static EntityRowBuilder blank() {
    return EntityRowBuilder.builder(
        new EntityRow(
            "", Optional.empty(), Optional.empty(), Optional.empty(), Optional.empty(), 0));
  }

  private Report<String> tresFields() {
    int builtIn = TresNames.BUILT_IN.size();
    return new Report<String>()
        .add("Type/2", "Type", 8, "Its kind", tres -> tres.replaceFirst("/.*", ""))
        .add("Name/2", "Name", 15, "Its name", tres -> tres.replaceFirst("[^/]*/?", ""))
        .add(
            "ID/2",
            "ID",
            6,
            "Its number",
            tres -> {
              int place = session.trackedTres().indexOf(tres);
              return place < builtIn ? place + 1 : place - builtIn + FIRST_ADDED_ID;
            });
  }
}
