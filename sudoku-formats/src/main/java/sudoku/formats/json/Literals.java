package sudoku.formats.json;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Source;
import sudoku.formats.scan.Suspects;

/**
 * JSON and the literals of programming languages, bare or assigned to a name. One that does not parse is left to be
 * read line by line, since it may be a grid in brackets.
 */
public final class Literals implements StrictReader {
    /** A bracket, and then what may be an item or a key. */
    private static final Pattern OPENING = Pattern.compile("[\\[{(]\\s*+(?:$|[\\[{(\"'#]|//|new |vec!"
            + "|(?:-?[\\d.]++|null|None|nil|_)\\s*+(?:,|$)|[A-Za-z_]\\w*+\\s*+:)");

    /** What stands before it in a program: a declaration, a call or a key. */
    private static final Pattern LEAD =
            Pattern.compile("[\\s\\uFEFF,]*+(?:[^=\"]{1,80}+=>?\\s*+|\"?[\\w ]{1,40}+\"?:\\s*+)?"
                    + "(?:new [\\w<>]*+ ?(?:\\[\\d*+,*+\\d*+])*+\\s*+|vec!|(?:\\[\\d*+])++\\w++(?=\\{)|[\\w.]++\\()?");

    /** Past this, the outer bracket is passed over, and the values inside it are read one by one. */
    private static final int MOST_LINES = 20_000;

    private final JsonBoards boards;

    /** Hands each string, with the line on which it starts, to {@code inString}. */
    public Literals(BiFunction<Long, String, List<RawPuzzle>> inString) {
        this.boards = new JsonBoards(inString);
    }

    @Override
    public Optional<Reading> read(Source source, Line first) throws IOException {
        String text = textOf(first);
        if (text.indexOf('[') < 0 && text.indexOf('{') < 0 && text.indexOf('(') < 0) {
            return Optional.empty();
        }
        Matcher lead = LEAD.matcher(text);
        int start = opensAt(text, text.length() - text.stripLeading().length())
                ? text.length() - text.stripLeading().length()
                : lead.lookingAt() ? lead.end() : 0;
        return opensAt(text, start) ? follow(source, first, start) : Optional.empty();
    }

    private static boolean opensAt(String text, int start) {
        return OPENING.matcher(text).region(start, text.length()).lookingAt();
    }

    private Optional<Reading> follow(Source source, Line first, int start) throws IOException {
        Literal literal = new Literal();
        int count = 0;
        for (Line line = first; line != null && count < MOST_LINES; line = source.peek(count)) {
            String text = textOf(line);
            int end = literal.add(text, count++ == 0 ? start : 0);
            if (literal.isTooDeep()) {
                return tooDeep(source, line, count);
            }
            if (end >= 0) {
                return parse(literal, first, count, text.substring(end));
            }
            if (literal.length() > Source.LONGEST_JSON || (line.tooLong() && text.isEmpty())) {
                break;
            }
        }
        return Optional.empty();
    }

    private Optional<Reading> parse(Literal literal, Line first, int lines, String after) {
        List<RawPuzzle> found;
        try {
            Json value = Json.parse(literal.json(), line -> first.number() + line - 1);
            found = lines == 1 && JsonBoards.isRow(value) ? List.of() : boards.in(value);
        } catch (Json.UnreadableException e) {
            found = e.isBeyondLimit() ? List.of(e.refusal()) : List.of();
        }
        return found.isEmpty()
                ? Optional.empty()
                : Optional.of(new Reading(found, lines, "", Suspects.couldBePuzzle(after) ? after : ""));
    }

    private static Optional<Reading> tooDeep(Source source, Line deepest, int linesSoFar) throws IOException {
        int lines = linesSoFar;
        for (Line next = source.peek(lines);
                next != null && lines < MOST_LINES && next.text().matches("[\\s\\[\\]{}(),]++");
                next = source.peek(lines)) {
            lines++;
        }
        RawPuzzle refusal = new Json.UnreadableException("json.deep", deepest.number()).refusal();
        return Optional.of(new Reading(List.of(refusal), lines, "", ""));
    }

    /** Tags in a string are part of it, and tags round the literal are not. */
    private static String textOf(Line line) {
        return line.tooLong() || line.raw().matches("\\s*+[{\"].*+(?<!]|>)") ? line.raw() : line.written();
    }
}
