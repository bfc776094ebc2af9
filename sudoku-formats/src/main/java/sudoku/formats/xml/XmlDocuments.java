package sudoku.formats.xml;

import java.io.IOException;
import java.io.StringReader;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Source;

/** Finds an XML document and hands it to the reader of its root. No entity is ever expanded or fetched. */
public final class XmlDocuments implements StrictReader {
    private static final Pattern START =
            Pattern.compile("(?i)[^<\\w]{0,200}+(?=<(?:\\?xml|!doctype|(?:opensudoku|ksudoku|folder|game)\\b))");
    private static final Pattern ROOT = Pattern.compile("<([A-Za-z][\\w:.-]{0,40}+)");
    private static final Pattern DEFINITIONS = Pattern.compile("(?i)<!DOCTYPE(?! ++[\\w-]++ *+>)");
    private static final Pattern COMMENT = Pattern.compile("<!--.{0,2000}?-->");

    @Override
    public Optional<Reading> read(Source source, Line first) throws IOException {
        Matcher start = START.matcher(first.raw());
        if (first.raw().indexOf('<') < 0 || !start.lookingAt()) {
            return Optional.empty();
        }
        StringBuilder document = new StringBuilder();
        Pattern closing = null;
        int lastWithTag = 0;
        int count = 0;
        for (Line line = first; line != null; line = source.peek(count)) {
            String text = line.raw().substring(count++ == 0 ? start.end() : 0);
            closing = closing == null ? closingTagOf(text) : closing;
            Matcher end = closing == null ? null : closing.matcher(text);
            if (end != null && end.find()) {
                document.append(text, 0, end.end());
                return Optional.of(
                        new Reading(parse(document.toString(), first.number()), count, "", text.substring(end.end())));
            }
            document.append(text).append('\n');
            lastWithTag = text.indexOf('>') >= 0 || text.indexOf('<') >= 0 ? count : lastWithTag;
        }
        String tagged = document.toString().lines().limit(lastWithTag).collect(Collectors.joining("\n"));
        return Optional.of(new Reading(parse(tagged, first.number()), lastWithTag, "", ""));
    }

    private static @Nullable Pattern closingTagOf(String text) {
        Matcher root = ROOT.matcher(COMMENT.matcher(text).replaceAll(""));
        if (!root.find()) {
            return null;
        }
        String name = Pattern.quote(root.group(1));
        return Pattern.compile("</" + name + "\\s*+>|<" + name + "(?:\\s[^<>]{0,9999})?/>");
    }

    private static List<RawPuzzle> parse(String document, long firstLine) {
        Matcher definitions = DEFINITIONS.matcher(document);
        if (definitions.find()) {
            long line = firstLine
                    - 1
                    + document.substring(0, definitions.end()).lines().count();
            return List.of(RawPuzzle.refused(line, "xml.dtd"));
        }
        XMLInputFactory factory = XMLInputFactory.newDefaultFactory();
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
        List<RawPuzzle> found = new ArrayList<>();
        try {
            Elements elements = new Elements(factory.createXMLStreamReader(new StringReader(document)), firstLine);
            String root = elements.next() ? elements.name() : "";
            if (root.equals("ksudoku")) {
                found.add(KSudoku.read(elements));
            } else {
                OpenSudoku.read(elements, found::add);
            }
            if (found.isEmpty()) {
                found.add(RawPuzzle.refused(firstLine, "xml.empty", PlainText.excerpt(root, 30)));
            }
        } catch (XMLStreamException e) {
            int line = e.getLocation() == null ? 1 : e.getLocation().getLineNumber();
            found.add(RawPuzzle.refused(firstLine - 1 + Math.max(1, line), "xml.broken"));
        }
        return found;
    }
}
