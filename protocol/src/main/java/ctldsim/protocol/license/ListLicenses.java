package ctldsim.protocol.license;

import com.google.common.collect.ImmutableList;
import ctldsim.protocol.SlurmRequest;

/** Asks for the licenses, in the order of slurm.conf. */
public record ListLicenses() implements SlurmRequest<ImmutableList<LicenseView>> {}
