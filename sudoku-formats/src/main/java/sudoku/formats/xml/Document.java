package sudoku.formats.xml;

import java.io.Reader;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.apache.commons.io.input.CharSequenceReader;
import org.apache.commons.io.input.SequenceReader;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.RawPuzzle;

/**
 * An XML document, which is parsed only as far as its puzzles are taken, since it may hold hundreds of thousands. No
 * entity is ever expanded or fetched.
 */
final class Document {
    private static final Pattern DEFINITIONS = Pattern.compile("(?i)<!DOCTYPE(?! ++[\\w-]++ *+>)");
    private static final int PART_LENGTH = 64 * 1024;

    private final long firstLine;

    /** The text, in parts, since one growing string would need several times its size. */
    private final List<StringBuilder> parts = new ArrayList<>();

    private long lastLine;
    private long lineOfDefinitions;
    private @Nullable OpenSudoku games;
    private boolean ended;

    Document(long firstLine) {
        this.firstLine = firstLine;
        this.lastLine = firstLine;
    }

    void append(long line, String text) {
        if (lineOfDefinitions == 0
                && text.contains("<!")
                && DEFINITIONS.matcher(text).find()) {
            lineOfDefinitions = line;
        }
        if (parts.isEmpty() || parts.get(parts.size() - 1).length() + text.length() >= PART_LENGTH) {
            parts.add(new StringBuilder(Math.max(PART_LENGTH, text.length() + 1)));
        }
        parts.get(parts.size() - 1).append(line > lastLine ? "\n" : "").append(text);
        lastLine = line;
    }

    /** Returns at least one puzzle or refusal. */
    Iterator<RawPuzzle> puzzles() {
        return lineOfDefinitions > 0
                ? List.of(RawPuzzle.refused(lineOfDefinitions, "xml.dtd")).iterator()
                : Stream.generate(this::next)
                        .takeWhile(Optional::isPresent)
                        .map(Optional::get)
                        .iterator();
    }

    private Optional<RawPuzzle> next() {
        try {
            return ended ? Optional.empty() : games == null ? Optional.of(first()) : games.next();
        } catch (XMLStreamException e) {
            ended = true;
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
            return Optional.of(RawPuzzle.refused(firstLine - 1 + Math.max(1, line), "xml.broken"));
        }
    }

    private RawPuzzle first() throws XMLStreamException {
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        Reader text =
                new SequenceReader(parts.stream().map(CharSequenceReader::new).toList());
        Elements elements = new Elements(factory.createXMLStreamReader(text), firstLine);
        String root = elements.next() ? elements.name() : "";
        if (root.equals("ksudoku")) {
            ended = true;
            return KSudoku.read(elements);
        }
        games = new OpenSudoku(elements);
        return games.next().orElseGet(() -> RawPuzzle.refused(firstLine, "xml.empty", PlainText.excerpt(root, 30)));
    }
}
