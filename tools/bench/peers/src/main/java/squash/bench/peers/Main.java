package squash.bench.peers;

import java.io.IOException;
import java.util.Arrays;

/**
 * One process of a peer: {@code PEER PART COURT [NUMBER]}. It prints {@code ready}, plays its part until its input
 * closes, and then reports. The way to a list's first line has no lambda, whose first use would cost the peers 30 ms.
 */
final class Main {
    private Main() {}

    /** Work that may fail. */
    interface Work {
        void run() throws Exception;
    }

    public static void main(String[] arguments) throws Exception {
        int court = Integer.parseInt(arguments[2]);
        Peer peer =
                switch (arguments[0]) {
                    case "floor" -> new Floor(court);
                    case "KryoNet" -> new KryoNet(court);
                    case "JGroups" -> new JGroups(court);
                    default -> throw new IllegalArgumentException("no peer " + arguments[0]);
                };
        switch (arguments[1]) {
            case "list" -> peer.find(new Printed());
            case "finder" -> timeSearches(peer, Integer.parseInt(arguments[3]));
            case "idle" -> {
                peer.host();
                stay();
            }
            default -> play(peer, arguments);
        }
        System.exit(0);
    }

    static void inBackground(Work work) {
        new Thread(() -> {
                    try {
                        work.run();
                    } catch (Exception failure) {
                        throw new IllegalStateException(failure);
                    }
                })
                .start();
    }

    private static void play(Peer peer, String[] arguments) throws Exception {
        var game = new Game(peer);
        if (arguments[1].equals("host")) {
            peer.host();
        } else {
            game.join();
        }
        if (!arguments[1].equals("watcher")) {
            game.move(arguments[1].equals("striker") ? Double.parseDouble(arguments[3]) : 0);
        }
        stay();
        game.report();
    }

    private static void timeSearches(Peer peer, int count) throws Exception {
        long[] nanos = new long[count];
        for (int search = 0; search < count; search++) {
            int index = search;
            long began = System.nanoTime();
            peer.find(where -> nanos[index] = System.nanoTime() - began);
            Thread.sleep(55);
        }
        Arrays.stream(nanos).forEach(took -> System.out.println("found " + took));
    }

    private static void stay() throws IOException {
        System.out.println("ready");
        System.in.readAllBytes();
    }

    private static final class Printed implements Peer.Finding {
        @Override
        public void found(Object where) {
            System.out.print("court ");
            System.out.println(where);
        }
    }
}
