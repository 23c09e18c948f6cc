package squash.sim.game;

/**
 * How the network is doing.
 *
 * @param roundTripSeconds to the terrain; 0 where it is not measured
 * @param loss the share of recent multicast datagrams that did not arrive
 * @param corrections how often a provisional stroke has had to be taken back
 * @param copies whether this process is getting unicast copies, because multicast serves it badly
 */
public record NetworkHealth(double roundTripSeconds, double loss, int corrections, boolean copies) {
    public static final NetworkHealth PERFECT = new NetworkHealth(0, 0, 0, false);
}
