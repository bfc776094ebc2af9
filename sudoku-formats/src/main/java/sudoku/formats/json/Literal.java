package sudoku.formats.json;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Follows a bracketed literal line by line to its end, and respells it as lenient JSON: without comments and last
 * commas, and with square brackets for Python's tuples and C's braces.
 */
final class Literal {
    private static final Pattern CONSTRUCTOR = Pattern.compile("new [\\w<>]*+ ?(?:\\[,*+])*+ ?(?=\\{)|vec!(?=\\[)");

    private final StringBuilder json = new StringBuilder();

    /** Where each open bracket stands. */
    private final Deque<Integer> open = new ArrayDeque<>();

    private int lastInk;

    String json() {
        return json.toString();
    }

    int length() {
        return json.length();
    }

    boolean isTooDeep() {
        return open.size() > Json.DEEPEST;
    }

    /** Adds a line from some place on, and returns where in it the literal ends, or -1 if it goes on. */
    int add(String line, int from) {
        for (int i = from; i < line.length() && !isTooDeep(); i++) {
            char mark = line.charAt(i);
            if (mark == '#' || line.startsWith("//", i)) {
                break;
            } else if (mark == '"' || mark == '\'') {
                i = addString(line, i);
            } else if ("nv".indexOf(mark) >= 0 && constructorEnd(line, i) > 0) {
                i = constructorEnd(line, i) - 1;
            } else if ("])}".indexOf(mark) >= 0) {
                close();
                if (open.isEmpty()) {
                    return i + 1;
                }
            } else {
                addMark(mark);
            }
        }
        json.append('\n');
        return -1;
    }

    private static int constructorEnd(String line, int from) {
        Matcher constructor = CONSTRUCTOR.matcher(line).region(from, line.length());
        return constructor.lookingAt() ? constructor.end() : 0;
    }

    private int addString(String line, int start) {
        int end = start + 1;
        while (end < line.length() && line.charAt(end) != line.charAt(start)) {
            end += line.charAt(end) == '\\' ? 2 : 1;
        }
        json.append(line, start, Math.min(end + 1, line.length()));
        lastInk = json.length() - 1;
        return end;
    }

    /** Only a key shows that a bracket opens an object. */
    private void addMark(char mark) {
        boolean opens = "[({".indexOf(mark) >= 0;
        if (opens) {
            open.push(json.length());
        } else if (mark == ':') {
            json.setCharAt(open.element(), '{');
        }
        boolean space = Character.isSpaceChar(mark) || mark == '\t';
        lastInk = space ? lastInk : json.length();
        json.append(opens ? '[' : space ? ' ' : mark);
    }

    private void close() {
        if (json.charAt(lastInk) == ',') {
            json.setCharAt(lastInk, ' ');
        }
        lastInk = json.length();
        json.append(json.charAt(open.pop()) == '{' ? '}' : ']');
    }
}
