package squash.launcher.console;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import squash.sim.court.Colour;
import squash.sim.court.CourtTime;
import squash.sim.court.Vec3;

/** A JSON object, whose text is one line with the fields in the order given. */
public final class Json {
    private static final JsonFactory FACTORY = new JsonFactory();

    /** Microseconds and micrometres. */
    private static final int DECIMALS = 6;

    private final Map<String, @Nullable Object> fields = new LinkedHashMap<>();

    /**
     * Adds a field. Numbers, booleans, collections, maps and other objects of this class are written as such, a vector
     * as {@code [x, y, z]}, a court time in seconds, a colour by its label, and anything else as its text.
     */
    public Json with(String name, @Nullable Object value) {
        fields.put(name, value);
        return this;
    }

    /** Adds a list, of what that makes of each item. */
    public <T> Json withEach(String name, List<T> items, Function<T, ?> row) {
        return with(name, items.stream().map(row).toList());
    }

    /** The object on this line, if it is one. Its values are texts, lists, other objects and null. */
    public static Optional<Json> parse(String line) {
        try (JsonParser json = FACTORY.createParser(line)) {
            return json.nextToken() == JsonToken.START_OBJECT
                    ? Optional.ofNullable((Json) read(json))
                    : Optional.empty();
        } catch (IOException noJson) {
            return Optional.empty();
        }
    }

    @Nullable
    Object get(String name) {
        return fields.get(name);
    }

    /** Empty for a field that is null or missing. */
    public String text(String name) {
        return Objects.toString(fields.get(name), "");
    }

    public List<?> list(String name) {
        return fields.get(name) instanceof List<?> items ? items : List.of();
    }

    public Json object(String name) {
        return fields.get(name) instanceof Json object ? object : new Json();
    }

    public Set<String> names() {
        return fields.keySet();
    }

    @Override
    public String toString() {
        var text = new StringWriter();
        try (var json = FACTORY.createGenerator(text)) {
            write(json, fields);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return text.toString();
    }

    private static @Nullable Object read(JsonParser json) throws IOException {
        if (json.isExpectedStartObjectToken()) {
            var object = new Json();
            while (json.nextValue() != JsonToken.END_OBJECT) {
                object.with(json.currentName(), read(json));
            }
            return object;
        } else if (json.isExpectedStartArrayToken()) {
            var items = new ArrayList<@Nullable Object>();
            while (json.nextToken() != JsonToken.END_ARRAY) {
                items.add(read(json));
            }
            return items;
        }
        return json.getValueAsString();
    }

    private static void write(JsonGenerator json, @Nullable Object value) throws IOException {
        if (value instanceof Json object) {
            write(json, object.fields);
        } else if (value instanceof Map<?, ?> map) {
            json.writeStartObject();
            for (var entry : map.entrySet()) {
                json.writeFieldName(String.valueOf(entry.getKey()));
                write(json, entry.getValue());
            }
            json.writeEndObject();
        } else if (value instanceof Collection<?> items) {
            json.writeStartArray();
            for (Object item : items) {
                write(json, item);
            }
            json.writeEndArray();
        } else if (value instanceof Vec3 vector) {
            write(json, List.of(vector.x(), vector.y(), vector.z()));
        } else if (value instanceof CourtTime time) {
            writeDecimal(json, time.seconds());
        } else if (value instanceof Double || value instanceof Float) {
            writeDecimal(json, ((Number) value).doubleValue());
        } else if (value == null || value instanceof Number || value instanceof Boolean) {
            json.writeObject(value);
        } else {
            json.writeString(value instanceof Colour colour ? colour.label() : value.toString());
        }
    }

    private static void writeDecimal(JsonGenerator json, double number) throws IOException {
        if (Double.isFinite(number)) {
            // Rounding in a long spares an event its dearest step, a double's conversion to text.
            var rounded = Math.abs(number) < 1e9
                    ? BigDecimal.valueOf(Math.round(number * Math.pow(10, DECIMALS)), DECIMALS)
                    : BigDecimal.valueOf(number).setScale(DECIMALS, RoundingMode.HALF_EVEN);
            json.writeNumber(rounded.stripTrailingZeros().toPlainString());
        } else {
            json.writeNull();
        }
    }
}
