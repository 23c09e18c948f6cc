package squash.launcher.gui;

import squash.net.wire.Address;
import squash.net.wire.Announce;
import squash.sim.court.Id;

record Listing(Id court, Address address, Announce announce, boolean locked, double foundMs, double roundTripMs) {}
