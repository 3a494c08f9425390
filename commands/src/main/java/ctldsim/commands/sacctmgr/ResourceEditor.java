package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableList.toImmutableList;
import static ctldsim.commands.show.NullText.orNull;
import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Iterables;
import ctldsim.commands.CommandFailure;
import ctldsim.commands.CommandRun;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.report.Report;
import ctldsim.commands.report.ReportStyle;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.LicenseResource;
import ctldsim.protocol.accounting.ResourceRequests;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/** Adds, modifies, deletes and lists remote licenses (scenario remote-licenses). */
final class ResourceEditor {
  static final Keyword ENTITY = new Keyword("Reso[urces]");
  private static final String USUAL_FORMAT =
      "Name,Server,Type,Count,LastConsumed,Allocated,ServerType";
  private static final int SETTING_WIDTH = 15;

  /** The share that Slurm sends for a cluster that is given none. */
  private static final long NO_SHARE = 4_294_967_294L;

  private final CommandRun run;
  private final SacctmgrRun session;

  ResourceEditor(CommandRun run, SacctmgrRun session) {
    this.run = run;
    this.session = session;
  }

  private void requireKnownCluster(Term clusters) {
    if (!clusters.names().contains(session.clusterName())) {
      throw CommandFailure.plain(
          1,
          clusters.names().stream()
                  .map(
                      name ->
                          " This cluster '"
                              + name
                              + "' doesn't exist.\n        Contact your admin to add it to accounting.\n")
                  .collect(Collectors.joining())
              + " Need a valid cluster name to add a cluster resource.");
    }
    session.requireCluster(clusters);
  }

  int add(List<Term> given) {
    ResourceTerms terms = new ResourceTerms(session, given);
    if (terms.names().isEmpty()) {
      throw CommandFailure.plain(1, " Need name of resource to add.");
    }
    terms.find("Cl[usters]").ifPresent(this::requireKnownCluster);
    ImmutableList<LicenseResource> added =
        terms.names().stream()
            .flatMap(name -> added(name, terms).stream())
            .collect(toImmutableList());
    if (added.isEmpty()) {
      return session.decline(" Nothing new added.");
    }
    session.say(" Adding Resource(s)");
    for (LicenseResource resource : added) {
      session.say("  " + resource.fullName());
      if (resource.allowed() != null) {
        session.say("   Cluster - " + session.clusterName() + "\t" + resource.allowed());
      }
    }
    saySettings(added.get(added.size() - 1), terms);
    check(added, ImmutableList.of(), " Problem adding system resource: ");
    return commit(added, ImmutableList.of());
  }

  /** A new one, or one that the cluster gets its share of. Empty if there is nothing new. */
  private Optional<LicenseResource> added(String name, ResourceTerms terms) {
    String server = terms.find("S[erver]").map(Term::value).orElse("slurmdb");
    Optional<LicenseResource> old =
        session.ask(new ResourceRequests.ListResources()).stream()
            .filter(each -> each.name().equals(name) && each.server().equals(server))
            .findFirst();
    if (old.isEmpty() && terms.find("Co[unt]").isEmpty()) {
      throw CommandFailure.plain(
          1, " Need to designate a resource count to initially add '" + name + "'.");
    } else if (old.isPresent() && (old.get().allowed() != null || !terms.namesCluster())) {
      return Optional.empty();
    }
    LicenseResource resource =
        old.orElseGet(
            () ->
                terms.applyTo(
                    new LicenseResource(
                        0, name, server, "", name, 0, 0, ImmutableSet.of(), null, 0)));
    long usual =
        resource.flags().contains(LicenseResource.Flag.SHARED_POOL)
            ? resource.wholeShare()
            : NO_SHARE;
    return Optional.of(
        resource.toBuilder()
            .allowed(terms.namesCluster() ? terms.allowed().orElse(usual) : null)
            .lastUpdate(run.now())
            .build());
  }

  private void saySettings(LicenseResource resource, ResourceTerms terms) {
    boolean isNew = resource.id() == 0;
    session.say(" Settings");
    session.say("Name", SETTING_WIDTH, resource.name());
    session.say("Server", SETTING_WIDTH, resource.server());
    session.say("Description", SETTING_WIDTH, isNew ? resource.description() : "");
    session.say("ServerType", SETTING_WIDTH, isNew ? resource.serverType() : "");
    session.say("Count", SETTING_WIDTH, Long.toString(resource.count()));
    session.say(
        "LastConsumed",
        SETTING_WIDTH,
        isNew && resource.lastConsumed() == 0 ? "" : Long.toString(resource.lastConsumed()));
    session.say("Flags", SETTING_WIDTH, isNew ? flags(resource) : orNull(flags(resource)));
    session.say(
        "Type", SETTING_WIDTH, isNew && terms.find("T[ype]").isEmpty() ? "Unknown" : "License");
  }

  int modify(RequestWords request) {
    ResourceTerms set = new ResourceTerms(session, request.set());
    if (!set.setsOwnKeys() && set.allowed().isEmpty()) {
      throw CommandFailure.plain(1, " You didn't give me anything to set");
    }
    ImmutableList<LicenseResource> changed =
        new ResourceTerms(session, request.where())
            .chosen().stream()
                .filter(old -> set.setsOwnKeys() || old.allowed() != null)
                .map(
                    old ->
                        set.applyTo(old).toBuilder()
                            .allowed(
                                old.allowed() == null ? null : set.allowed().orElse(old.allowed()))
                            .lastUpdate(run.now())
                            .build())
                .collect(toImmutableList());
    if (changed.isEmpty()) {
      return session.decline("  Nothing modified");
    }
    check(changed, ImmutableList.of(), " Error with request: ");
    sayChosen(" Modified server resource ...", changed, set.setsOwnKeys());
    return commit(changed, ImmutableList.of());
  }

  /** With a cluster, only its share goes. */
  int delete(List<Term> conditions) {
    if (conditions.isEmpty()) {
      throw CommandFailure.plain(1, " No conditions given to remove, not executing.");
    }
    ResourceTerms where = new ResourceTerms(session, conditions);
    ImmutableList<LicenseResource> chosen = where.chosen();
    if (chosen.isEmpty()) {
      return session.decline("  Nothing deleted");
    }
    check(ImmutableList.of(), chosen, " Error with request: ");
    sayChosen(" Deleting resource(s)...", chosen, !where.namesCluster());
    return where.namesCluster()
        ? commit(
            chosen.stream()
                .map(each -> each.toBuilder().allowed(null).build())
                .collect(toImmutableList()),
            ImmutableList.of())
        : commit(ImmutableList.of(), chosen);
  }

  private void sayChosen(String heading, List<LicenseResource> chosen, boolean themselves) {
    session.say(heading);
    for (LicenseResource resource : chosen) {
      if (themselves) {
        session.say("  " + resource.fullName());
      }
      if (resource.allowed() != null) {
        session.say("  Cluster - " + session.clusterName() + "\t- " + resource.fullName());
      }
    }
  }

  private void check(
      ImmutableList<LicenseResource> stored,
      ImmutableList<LicenseResource> removed,
      String beforeError) {
    try {
      session.ask(new ResourceRequests.ChangeResources(stored, removed, /* isPreview= */ true));
    } catch (SlurmRefusal refusal) {
      throw CommandFailure.plain(1, beforeError + refusal.error().text());
    }
  }

  private int commit(
      ImmutableList<LicenseResource> stored, ImmutableList<LicenseResource> removed) {
    if (session.confirms("Would you like to commit changes?", " Changes Discarded")) {
      session.ask(new ResourceRequests.ChangeResources(stored, removed, /* isPreview= */ false));
    }
    return 0;
  }

  int show(List<Term> given, ReportStyle style) {
    ResourceTerms terms = new ResourceTerms(session, given);
    boolean withShare = terms.namesCluster();
    String format =
        terms
            .find("Fo[rmat]")
            .map(Term::value)
            .orElse(USUAL_FORMAT + (withShare ? ",Cluster,Allowed" : "") + ",Flags");
    new Report<LicenseResource>()
        .add(
            "Alloc[ated]",
            "Allocated",
            9,
            "The shares of all clusters",
            each -> requireNonNullElse(each.allowed(), 0L))
        .add(
            "Allow[ed]",
            "Allowed",
            8,
            "The cluster's share",
            each -> withShare ? requireNonNullElse(each.allowed(), 0L) : 0)
        .add(
            "Cl[usters]",
            "Cluster",
            10,
            "The cluster",
            each -> withShare ? session.clusterName() : "")
        .add("Cou[nt]", "Count", 6, "How many there are", LicenseResource::count)
        .add("Des[cription]", "Descr", 20, "Its description", LicenseResource::description)
        .add("Fl[ags]", "Flags", 20, "Its flags", ResourceEditor::flags)
        .add("ID", "ID", 6, "Its number", LicenseResource::id)
        .add(
            "La[stConsumed]",
            "LastConsumed",
            12,
            "How many are in use",
            LicenseResource::lastConsumed)
        .add("Na[me]", "Name", 10, "Its name", LicenseResource::name)
        .add("Se[rver]", "Server", 10, "Its server", LicenseResource::server)
        .add("ServerT[ype]", "ServerType", 10, "The kind of server", LicenseResource::serverType)
        .add("Ty[pe]", "Type", 8, "Always License", each -> "License")
        .print(format, terms.chosen(), style, run.stdout(), SacctmgrRun::unknownField);
    return 0;
  }

  private static String flags(LicenseResource resource) {
    return String.join(",", Iterables.transform(resource.flags(), LicenseResource.Flag::title));
  }
}
