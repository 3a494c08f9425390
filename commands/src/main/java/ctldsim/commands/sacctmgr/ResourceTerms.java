package ctldsim.commands.sacctmgr;

import static com.google.common.collect.ImmutableList.toImmutableList;

import com.google.common.collect.ImmutableList;
import com.google.common.collect.ImmutableSet;
import com.google.common.collect.Sets;
import ctldsim.commands.getopt.Keyword;
import ctldsim.commands.show.Words;
import ctldsim.common.error.NotModelledException;
import ctldsim.protocol.accounting.LicenseResource;
import ctldsim.protocol.accounting.LicenseResourceBuilder;
import ctldsim.protocol.accounting.ResourceRequests;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The terms of a request about remote licenses, which choose some or set their keys. */
final class ResourceTerms {
  private final SacctmgrRun session;
  private final List<Term> terms;

  ResourceTerms(SacctmgrRun session, List<Term> terms) {
    this.session = session;
    this.terms = terms;
    for (Term term : terms) {
      if (term.isBare() && new Keyword("WithD[eleted]").matches(term.word())) {
        throw new NotModelledException("deleted resources");
      } else if (!term.isBare()
          && !term.is(
              "Na[mes]|Cl[usters]|Co[unt]|D[escriptions]|Fl[ags]|Fo[rmat]|I[ds]|L[astConsumed]|A[llowed]|P[ercentAllowed]|S[erver]|ServerT[ype]|T[ype]")) {
        throw term.unknown();
      }
    }
  }

  Optional<Term> find(String form) {
    return terms.stream().filter(term -> term.is(form)).reduce((first, second) -> second);
  }

  ImmutableList<String> names() {
    return terms.stream()
        .filter(term -> term.isBare() ? !isWithClusters(term) : term.is("Na[mes]"))
        .flatMap(term -> term.names().stream())
        .collect(toImmutableList());
  }

  /** Whether it is about the cluster's share. */
  boolean namesCluster() {
    return find("Cl[usters]").isPresent() || terms.stream().anyMatch(ResourceTerms::isWithClusters);
  }

  private static boolean isWithClusters(Term term) {
    return term.isBare() && new Keyword("WithC[lusters]").matches(term.word());
  }

  Optional<Long> allowed() {
    return find("A[llowed]|P[ercentAllowed]").map(term -> Math.max(0, term.number("Allowed")));
  }

  /** The remote licenses that the terms choose. */
  ImmutableList<LicenseResource> chosen() {
    List<String> names = names();
    return session.ask(new ResourceRequests.ListResources()).stream()
        .filter(each -> names.isEmpty() || names.contains(each.name()))
        .filter(
            each ->
                !namesCluster()
                    || (each.allowed() != null && lists("Cl[usters]", session.clusterName())))
        .filter(
            each ->
                lists("S[erver]", each.server())
                    && lists("ServerT[ype]", each.serverType())
                    && lists("D[escriptions]", each.description()))
        .filter(
            each ->
                lists("I[ds]", each.id())
                    && lists("Co[unt]", each.count())
                    && lists("A[llowed]|P[ercentAllowed]", each.allowed()))
        .collect(toImmutableList());
  }

  private boolean lists(String form, @Nullable Object value) {
    return find(form).map(term -> Words.contain(term.value(), String.valueOf(value))).orElse(true);
  }

  /** {@code resource} with the keys that are its own, whichever cluster has a share of it. */
  LicenseResource applyTo(LicenseResource resource) {
    LicenseResourceBuilder next = resource.toBuilder();
    find("Co[unt]").ifPresent(term -> next.count(Math.max(0, term.number("count"))));
    find("L[astConsumed]")
        .ifPresent(term -> next.lastConsumed(Math.max(0, term.number("lastconsumed"))));
    find("D[escriptions]").ifPresent(term -> next.description(term.value()));
    find("ServerT[ype]").ifPresent(term -> next.serverType(term.value()));
    find("Fl[ags]").ifPresent(term -> next.flags(flags(resource.flags(), term)));
    return next.build();
  }

  boolean setsOwnKeys() {
    return find("Co[unt]|L[astConsumed]|D[escriptions]|ServerT[ype]|Fl[ags]|T[ype]").isPresent();
  }

  private static ImmutableSet<LicenseResource.Flag> flags(
      Set<LicenseResource.Flag> old, Term term) {
    Set<LicenseResource.Flag> named = EnumSet.noneOf(LicenseResource.Flag.class);
    for (String word : term.names()) {
      named.add(
          Stream.of(LicenseResource.Flag.values())
              .filter(flag -> Keyword.byFirstLetter(flag.title()).matches(word))
              .findFirst()
              .orElseThrow(term::unknown));
    }
    return Sets.immutableEnumSet(
        switch (term.sign()) {
          case "+" -> Sets.union(old, named);
          case "-" -> Sets.difference(old, named);
          default -> named;
        });
  }
}
