package squash.net.sniffer.decoders;

import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import squash.net.wire.crypto.Digest;
import squash.net.wire.crypto.Fingerprint;
import squash.net.wire.message.Address;
import squash.net.wire.message.Message;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Id;
import squash.sim.court.Labelled;
import squash.sim.court.Text;
import squash.sim.court.Vec3;
import squash.sim.rules.Setup;
import squash.sim.rules.Start;

/** A part of a message. Its parts are found by walking the records, so no message is described a second time. */
public record Field(String name, @Nullable Object value) {
    private static final Map<String, String> VECTOR_UNITS =
            Map.of("velocity", " m/s", "cruise", " m/s", "acceleration", " m/s^2", "normal", "");

    private static final ClassValue<List<RecordComponent>> COMPONENTS = new ClassValue<>() {
        @Override
        protected List<RecordComponent> computeValue(Class<?> type) {
            return List.of(type.getRecordComponents());
        }
    };

    /** A record's components, in their order. Scripts know them by these names. */
    public static List<Field> of(Object record) {
        if (record instanceof Setup setup) {
            return ofSetup(setup);
        } else if (record instanceof Start.Serve serve) {
            return ofServe(serve);
        } else if (record instanceof Message.Encrypted hidden) {
            return List.of(
                    new Field("encrypted", true),
                    new Field("cover", hidden.cover().orElse(null)));
        }
        var fields = new ArrayList<Field>();
        for (RecordComponent component : COMPONENTS.get(record.getClass())) {
            try {
                fields.add(
                        new Field(component.getName(), component.getAccessor().invoke(record)));
            } catch (ReflectiveOperationException hidden) {
                throw new LinkageError("a message's records must be public", hidden);
            }
        }
        return fields;
    }

    private static List<Field> ofSetup(Setup setup) {
        var fields = new ArrayList<>(List.of(
                new Field("rules", setup.rules()), new Field("walls", setup.walls()), new Field("size", setup.size())));
        if (setup instanceof Setup.Match match) {
            fields.addAll(List.of(
                    new Field("points", match.points()),
                    new Field("games", match.games()),
                    new Field("bounce", match.bounce()),
                    new Field("interference", match.interference()),
                    new Field("tournament", match.tournament())));
        } else {
            fields.addAll(List.of(
                    new Field("cave", setup.cave()),
                    new Field("collide", setup.collide()),
                    new Field("roundSeconds", setup.roundSeconds().orElse(0))));
        }
        fields.add(new Field("sharedBots", setup.sharedBots()));
        return fields;
    }

    private static List<Field> ofServe(Start.Serve serve) {
        var fields = new ArrayList<>(List.of(
                new Field("server", serve.server()),
                new Field("receiver", serve.receiver()),
                new Field("box", serve.box()),
                new Field("boxIsChoice", serve.boxIsChoice())));
        if (serve.isDoubles()) {
            fields.addAll(List.of(
                    new Field("serverPartner", serve.serving().get(1)),
                    new Field("receiverPartner", serve.receiving().get(1))));
        }
        return fields;
    }

    public boolean isList() {
        return value instanceof Collection;
    }

    public boolean isLeaf() {
        boolean readsAsOne = value instanceof Id
                || value instanceof CourtTime
                || value instanceof Vec3
                || value instanceof Address
                || value instanceof Fingerprint
                || value instanceof Digest;
        return readsAsOne || !(value instanceof Record || value instanceof Collection || value instanceof Map);
    }

    /** Of a list, a map or a record. A record that is one of several alternatives starts with its {@code kind}. */
    public List<Field> parts() {
        var parts = new ArrayList<Field>();
        if (value instanceof List<?> list) {
            list.forEach(item -> parts.add(new Field(String.valueOf(parts.size()), item)));
        } else if (value instanceof Set<?> set) {
            return new Field(name, set.stream().sorted().toList()).parts();
        } else if (value instanceof Map<?, ?> map) {
            new TreeMap<>(map).forEach((key, item) -> parts.add(new Field(key.toString(), item)));
        } else if (value != null && !isLeaf()) {
            Class<?>[] families = value.getClass().getInterfaces();
            if (!(value instanceof Message || value instanceof Message.Cover || value instanceof Setup)
                    && families.length > 0
                    && families[0].isSealed()) {
                parts.add(new Field("kind", value.getClass().getSimpleName().toLowerCase(Locale.ROOT)));
            }
            parts.addAll(of(value));
        }
        return parts;
    }

    /** The value on one line, with its unit. */
    public String text() {
        if (!isLeaf()) {
            var joined = isList() ? new StringJoiner(", ", "[", "]") : new StringJoiner(", ", "{", "}");
            parts().forEach(part -> joined.add(isList() ? part.text() : part.name + " " + part.text()));
            return joined.toString();
        } else if (value == null || value.equals(Id.NOBODY)) {
            return "none";
        } else if (value instanceof Vec3 vector) {
            return Text.vector(vector) + VECTOR_UNITS.getOrDefault(name, " m");
        } else if (value instanceof CourtTime time) {
            return time.equals(CourtTime.NEVER) ? "never" : Text.fixed(time.seconds(), 3) + " s";
        } else if (value instanceof Double number) {
            return Text.fixed(number, 3);
        }
        return value instanceof Enum<?> constant ? word(constant) : value.toString();
    }

    /** Whether it reads better on one line than as a branch. */
    public boolean isShort() {
        return isLeaf()
                || parts().isEmpty()
                || (isList() && parts().get(0).isLeaf() && !(parts().get(0).value() instanceof String));
    }

    /** As the game's other output spells it: {@code darkGray}, {@code not-up}. */
    public static String word(Enum<?> constant) {
        return constant instanceof Colour colour ? colour.label() : Labelled.spelling(constant.name());
    }
}
