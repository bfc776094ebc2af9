package sudoku.formats.json;

import com.google.gson.Strictness;
import com.google.gson.stream.JsonReader;
import com.google.gson.stream.JsonToken;
import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.LongUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.engine.board.Digits;
import sudoku.formats.raw.RawPuzzle;

/**
 * A value that knows its line. Any value can be asked for any part, and gives an empty one if it has none, so that a
 * reader need not check each step of the way.
 *
 * @param text a string, a number or a truth value as it was written; empty for anything else
 */
record Json(long line, Kind kind, String text, List<Json> items, Map<String, Json> members) {
    static final int DEEPEST = 32;
    static final int MOST_VALUES = 200_000;

    /** Gson gives its line only in toString. Counting the lines that it has read would not do, since it reads ahead. */
    private static final Pattern PLACE = Pattern.compile(" at line (\\d++) ");

    private static final Pattern DECIMAL =
            Pattern.compile("-?(\\d{1,9}(\\.\\d{0,30})?|\\.\\d{1,30})([eE]-?\\d\\d?)?(px)?");

    private static final int SHORTEST_WITH_LINE = 16;

    enum Kind {
        SCALAR,
        ARRAY,
        OBJECT
    }

    /** The text is malformed, or beyond a limit. */
    static final class UnreadableException extends Exception {
        final String key;
        final long line;

        UnreadableException(String key, long line) {
            this.key = key;
            this.line = line;
        }

        boolean isBeyondLimit() {
            return !key.equals("json.broken");
        }

        RawPuzzle refusal() {
            return RawPuzzle.refused(line, key, DEEPEST, MOST_VALUES);
        }
    }

    /** @param lineOf turns a line of the text, from 1, into a line of the input */
    static Json parse(String text, LongUnaryOperator lineOf) throws UnreadableException {
        Parser parser = new Parser(new JsonReader(new StringReader(text)), lineOf);
        parser.reader.setStrictness(Strictness.LENIENT);
        try {
            return parser.next(1, lineOf.applyAsLong(1));
        } catch (IOException | IllegalStateException | NumberFormatException e) {
            throw new UnreadableException("json.broken", parser.line());
        }
    }

    private static Json scalar(long line, String text) {
        return new Json(line, Kind.SCALAR, text, List.of(), Map.of());
    }

    Json get(String key) {
        return members.containsKey(key) ? members.get(key) : scalar(line, "");
    }

    Json at(int index) {
        return index < items.size() ? items.get(index) : scalar(line, "");
    }

    /** Returns the value of one key if it says anything, and else that of another. */
    Json firstOf(String key, String other) {
        return get(key).isSet() ? get(key) : get(other);
    }

    boolean has(String key) {
        return members.containsKey(key);
    }

    boolean isScalar() {
        return kind == Kind.SCALAR;
    }

    /** Tells whether this says anything: it is not null, false or empty. */
    boolean isSet() {
        return !items.isEmpty() || !members.isEmpty() || !(text.isBlank() || text.equals("false"));
    }

    /** Returns the whole number from 0 that this is, or -1. */
    int number() {
        return text.strip().matches("\\d{1,4}") ? Integer.parseInt(text.strip()) : -1;
    }

    /** Returns the number that this is, with or without "px" after it, or else the usual one. */
    double decimal(double usual) {
        return DECIMAL.matcher(text).matches() ? Double.parseDouble(text.replace("px", "")) : usual;
    }

    /** Returns the digits that this lists, as a mask. */
    int digits() {
        return items.stream()
                .mapToInt(Json::number)
                .filter(digit -> digit > 0 && digit <= Digits.MOST)
                .reduce(0, (digits, digit) -> digits | Digits.of(digit));
    }

    /** Returns the items of the rows, if this is so many rows of so many items, and otherwise none. */
    List<Json> square(int size) {
        return items.size() == size && items.stream().allMatch(row -> row.items.size() == size)
                ? items.stream().flatMap(row -> row.items.stream()).toList()
                : List.of();
    }

    private static final class Parser {
        private final JsonReader reader;
        private final LongUnaryOperator lineOf;
        private int values;

        Parser(JsonReader reader, LongUnaryOperator lineOf) {
            this.reader = reader;
            this.lineOf = lineOf;
        }

        Json next(int depth, long outerLine) throws IOException, UnreadableException {
            if (++values > MOST_VALUES) {
                throw new UnreadableException("json.large", line());
            }
            JsonToken token = reader.peek();
            if (token == JsonToken.NULL) {
                reader.nextNull();
                return scalar(outerLine, "");
            }
            if (token != JsonToken.BEGIN_ARRAY && token != JsonToken.BEGIN_OBJECT) {
                String text = token == JsonToken.BOOLEAN ? String.valueOf(reader.nextBoolean()) : reader.nextString();
                return scalar(text.length() < SHORTEST_WITH_LINE ? outerLine : line(), text);
            }
            if (depth > DEEPEST) {
                throw new UnreadableException("json.deep", line());
            }
            return token == JsonToken.BEGIN_ARRAY ? array(depth) : object(depth);
        }

        private Json array(int depth) throws IOException, UnreadableException {
            reader.beginArray();
            long line = line();
            List<Json> items = new ArrayList<>();
            while (reader.hasNext()) {
                items.add(next(depth + 1, line));
            }
            reader.endArray();
            return new Json(line, Kind.ARRAY, "", items, Map.of());
        }

        private Json object(int depth) throws IOException, UnreadableException {
            reader.beginObject();
            long line = line();
            Map<String, Json> members = new LinkedHashMap<>();
            while (reader.hasNext()) {
                String key = reader.nextName();
                // A repeated key must not hide what the first one holds.
                members.put(members.containsKey(key) ? key + " " + values : key, next(depth + 1, line));
            }
            reader.endObject();
            return new Json(line, Kind.OBJECT, "", List.of(), members);
        }

        private long line() {
            Matcher place = PLACE.matcher(reader.toString());
            return lineOf.applyAsLong(place.find() ? Long.parseLong(place.group(1)) : 1);
        }
    }
}
