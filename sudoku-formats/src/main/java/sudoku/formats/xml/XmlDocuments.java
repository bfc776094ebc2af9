package sudoku.formats.xml;

import java.io.IOException;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Source;

/** Finds where an XML document begins and ends. */
public final class XmlDocuments implements StrictReader {
    private static final Pattern START =
            Pattern.compile("(?i)[^<\\w]{0,200}+(?=<(?:\\?xml|!doctype|(?:opensudoku|ksudoku|folder|game)\\b))");
    private static final Pattern ROOT = Pattern.compile("<([A-Za-z][\\w:.-]{0,40}+)");

    private static final Pattern COMMENT = Pattern.compile("<!--.{0,2000}?-->");

    @Override
    public Optional<Reading> read(Source source, Line first) throws IOException {
        Matcher start = START.matcher(first.raw());
        if (first.raw().indexOf('<') < 0 || !start.lookingAt()) {
            return Optional.empty();
        }
        Document document = new Document(first.number());
        Pattern closing = null;
        String text = first.raw().substring(start.end());
        // Lines are taken as they are copied, but for the last, which the reading stands on.
        for (Line line = first; ; ) {
            closing = closing == null ? closingTagOf(text) : closing;
            Matcher end = closing == null ? null : closing.matcher(text);
            if (end != null && end.find()) {
                document.append(line.number(), text.substring(0, end.end()));
                return Optional.of(new Reading(document.puzzles(), 1, "", text.substring(end.end())));
            }
            document.append(line.number(), text);
            int distance = distanceToTag(source);
            if (distance == 0) {
                return Optional.of(new Reading(document.puzzles(), 1, "", ""));
            }
            for (int between = 1; between < distance; between++) {
                Line plain = Objects.requireNonNull(source.peek(between));
                document.append(plain.number(), plain.raw());
            }
            line = Objects.requireNonNull(source.peek(distance));
            text = line.raw();
            source.skip(distance);
        }
    }

    /** Returns how far ahead the next line with a tag is, or 0. What follows the last tag of a broken document is not its own. */
    private static int distanceToTag(Source source) throws IOException {
        int distance = 1;
        for (Line line = source.peek(1); line != null; line = source.peek(++distance)) {
            if (line.raw().indexOf('>') >= 0 || line.raw().indexOf('<') >= 0) {
                return distance;
            }
        }
        return 0;
    }

    private static @Nullable Pattern closingTagOf(String text) {
        Matcher root = ROOT.matcher(COMMENT.matcher(text).replaceAll(""));
        if (!root.find()) {
            return null;
        }
        String name = Pattern.quote(root.group(1));
        return Pattern.compile("</" + name + "\\s*+>|<" + name + "(?:\\s[^<>]{0,9999})?/>");
    }
}
