package ctldsim.controller.slurmdbd;

import static java.util.Objects.requireNonNullElse;

import com.google.common.collect.ImmutableList;
import ctldsim.common.process.User;
import ctldsim.protocol.Done;
import ctldsim.protocol.SlurmError;
import ctldsim.protocol.SlurmRefusal;
import ctldsim.protocol.accounting.LicenseResource;
import ctldsim.protocol.accounting.ResourceRequests;
import java.util.LinkedHashMap;
import java.util.Map;

/** The remote licenses in the accounting database. */
public final class ResourceTable {
  private final AccountingDatabase database;
  private final Map<String, LicenseResource> byFullName = new LinkedHashMap<>();
  private int lastId;

  ResourceTable(AccountingDatabase database) {
    this.database = database;
  }

  /** Oldest first. */
  public ImmutableList<LicenseResource> all() {
    return ImmutableList.copyOf(byFullName.values());
  }

  Done change(User caller, ResourceRequests.ChangeResources change) {
    if (!new Privileges(database).isAdministrator(caller)) {
      throw new SlurmRefusal(SlurmError.ACCESS_DENIED);
    }
    change.stored().forEach(ResourceTable::checkShare);
    if (!change.isPreview()) {
      change.stored().forEach(this::store);
      change.removed().forEach(this::remove);
    }
    return Done.DONE;
  }

  private static void checkShare(LicenseResource resource) {
    long allowed = requireNonNullElse(resource.allowed(), 0L);
    if (resource.flags().contains(LicenseResource.Flag.SHARED_POOL)
        && allowed != 0
        && allowed != resource.wholeShare()) {
      throw new SlurmRefusal(ResourceRequests.PARTLY_SHARED);
    } else if (allowed > resource.wholeShare()) {
      throw new SlurmRefusal(ResourceRequests.OVER_ALLOCATED);
    }
  }

  private void store(LicenseResource resource) {
    boolean isNew = resource.id() == 0;
    byFullName.put(
        resource.fullName(), isNew ? resource.toBuilder().id(++lastId).build() : resource);
    database.announce("license " + resource.fullName(), isNew ? "added" : "modified");
  }

  private void remove(LicenseResource resource) {
    byFullName.remove(resource.fullName());
    database.announce("license " + resource.fullName(), "removed");
  }
}
