package squash.launcher.gui.model;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import squash.net.protocol.TournamentListing;
import squash.sim.court.Names;

/**
 * The tournaments that are heard. Their names are taken: an organiser who gives one of those joins it, on its old
 * terms.
 */
public final class Tournaments extends Model {
    private final List<String> own = new ArrayList<>();
    private List<TournamentListing> listed = List.of();

    public void update(List<TournamentListing> heard) {
        listed = heard;
        changed();
    }

    /** This launcher has started an organiser, whose tournament may have yet to be heard. */
    public void organise(String name) {
        own.add(name);
        changed();
    }

    /** That organiser has ended. */
    public void giveUpOn(String name) {
        own.remove(name);
        changed();
    }

    /** This name, or the same with a number. */
    public String unused(String wanted) {
        return Names.unused(wanted, name -> isOwn(name) || named(name).isPresent());
    }

    /** The one of this name, unless this launcher is organising it already. */
    public Optional<TournamentListing> toRejoin(String name) {
        return named(name).filter(tournament -> !isOwn(name));
    }

    private Optional<TournamentListing> named(String name) {
        return listed.stream().filter(tournament -> tournament.answersTo(name)).findFirst();
    }

    private boolean isOwn(String name) {
        return own.stream().anyMatch(name::equalsIgnoreCase);
    }

    public List<TournamentListing> all() {
        return listed;
    }
}
