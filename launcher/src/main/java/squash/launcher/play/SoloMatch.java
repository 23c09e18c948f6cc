package squash.launcher.play;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import squash.launcher.console.LanSession;
import squash.launcher.console.Network;
import squash.net.protocol.Plan;
import squash.net.protocol.node.Node;
import squash.sim.bot.Bot;
import squash.view.feed.SoloControls;

/** A match against bots on a court that nobody else can find, so that it may stop, or start afresh at any level. */
final class SoloMatch implements SoloControls {
    /** Below the ports that systems hand out by themselves. */
    private static final int FIRST_PORT = 20_000;

    private static final int PORTS = 10_000;

    private final LanSession<Node> session;
    private final IntConsumer levelChosen;
    private Plan.Host host;

    SoloMatch(LanSession<Node> session, Plan.Host host, IntConsumer levelChosen) {
        this.session = session;
        this.host = host;
        this.levelChosen = levelChosen;
    }

    /** A practice court's name, which is where the window shows the level. */
    static String nameAt(int level) {
        return "Practice, level " + level;
    }

    static Network network() {
        return Network.loopback(FIRST_PORT + new SplittableRandom().nextInt(PORTS));
    }

    @Override
    public void freeze(boolean frozen) {
        session.freeze(frozen);
    }

    @Override
    public List<Variant> variants() {
        return IntStream.range(0, PracticeSettings.LEVELS.size())
                .mapToObj(index -> new Variant("Level " + (Bot.MIN_SKILL + index), PracticeSettings.LEVELS.get(index)))
                .toList();
    }

    @Override
    public int variant() {
        return host.skill() - Bot.MIN_SKILL;
    }

    @Override
    public void start(int variant) {
        int level = Bot.MIN_SKILL + variant;
        String name = host.name().equals(nameAt(host.skill())) ? nameAt(level) : host.name();
        var next =
                new Plan.Host(name, host.setup(), host.bots(), host.balls(), level, host.style(), host.botsStandIn());
        host = next;
        levelChosen.accept(next.skill());
        session.tell(node -> node.hostAfresh(next, session.now()));
    }
}
