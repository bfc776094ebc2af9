package sudoku.formats;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.formats.grid.Grids;
import sudoku.formats.grid.RowText;
import sudoku.formats.loose.LooseLines;
import sudoku.formats.loose.WrappedLines;
import sudoku.formats.raw.Clarification;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.RegionMap;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;
import sudoku.formats.scan.Suspects;
import sudoku.formats.scan.Titles;

/**
 * Decides what starts at each line of a text, so that one file may mix any of the kinds. Formats with a signature come
 * first, then loose lines and grids. What is left is plain words, or is named as unread.
 */
final class Recogniser {
    private static final Pattern CAGES = Pattern.compile("(?i)\\s*+(?:cages|jaulas|gaiolas)\\s*+(?::.*)?");

    /** A key and its value in YAML or the like, unless it turns something off. */
    private static final Pattern SETTING =
            Pattern.compile("(?i)[\\s-]*+[\\w-]{1,30}+\\s*+[:=]\\s*+(?!(?:false|no|off|0)\\s*+$).{1,80}+");

    /** A line that says where a puzzle came from. */
    private static final Pattern CREDIT = Pattern.compile(
            "(?i)[\\s-]*+(?:source|credits?|origin|via|fuente|fonte)(?:[_ -]?(?:url|link))?\\s*+[:=]\\s*+[\"']?https?:\\S++\\s*+");

    /** GNOME Sudoku's code for sharing starts as a comment does, but is one run of letters and punctuation. */
    private static final Pattern GNOME_CODE = Pattern.compile(
            "#(?=(?:.*?[!-,:-@\\[-^`]){4})(?=(?:.*?\\w){12})(?!.*(?:\\.\\.|--|__|\\*\\*|==|://))[!-~]{20,80}+");

    /** The rest of a line is searched again after each puzzle on it, which without a limit takes quadratic time. */
    private static final int MOST_ON_A_LINE = 200;

    private final Source source;
    private final Findings findings;
    private final Sections sections;
    private final LinesBelow below;
    private final Grids grids;
    private final Consumer<Entry> onPieces;
    private final boolean linesOnly;
    private @Nullable Reading unfinished;
    private long endOfReading;
    private boolean afterGrid;
    private boolean sawLargestLine;
    private long lastPuzzleLine;
    private int onThatLine;

    /** @param linesOnly whether the input is known to be too large for anything but a file of puzzle lines */
    Recogniser(Source source, Findings findings, Consumer<Entry> onPieces, boolean linesOnly) {
        this.source = source;
        this.findings = findings;
        this.onPieces = onPieces;
        this.linesOnly = linesOnly;
        this.sections = new Sections(findings);
        this.below = new LinesBelow(source, findings);
        this.grids = new Grids(source, findings::addGrid, findings::addRegions);
    }

    /** Reads text that stands inside one line of the input. */
    static List<RawPuzzle> readAll(long line, String text) {
        List<RawPuzzle> found = new ArrayList<>();
        Findings findings = new Findings(found::add, new Remarks());
        Consumer<Entry> onPieces = pieces -> found.add(Unread.refusalOf(line, text));
        Recogniser recogniser = new Recogniser(Source.within(line, text), findings, onPieces, false);
        try {
            for (boolean more = true; more; ) {
                more = recogniser.advance();
            }
        } catch (IOException e) {
            throw new UncheckedIOException("Text in memory could not be read", e);
        }
        findings.close();
        found.forEach(raw -> raw.moveTo(line));
        return found;
    }

    /** Takes one line or more, or the next puzzle of a collection, and tells whether there was any. */
    boolean advance() throws IOException {
        if (unfinished != null) {
            takeNextOf(unfinished);
            return true;
        }
        Line line = source.peek(0);
        if (line == null) {
            return false;
        }
        boolean followsGrid = afterGrid;
        afterGrid = false;
        if (sections.passOver(line) || line.isBlank()) {
            source.skip(1);
        } else if (line.isComment() || (line.text().startsWith("-- ") && RowText.foreignIn(line.text()) > 0)) {
            takeComment(line);
        } else if (!readStrictly(line)) {
            afterGrid = below.readRulesOfGrid(line, followsGrid);
            if (!afterGrid && !readLoosely(line)) {
                takeRest(line);
            }
        }
        return true;
    }

    private void takeComment(Line line) {
        source.skip(1);
        if (line.text().length() <= Marks.LARGEST * Marks.LARGEST
                && GNOME_CODE.matcher(line.text().strip()).matches()) {
            findings.add(RawPuzzle.refused(line.number(), "code.gnome"));
            return;
        }
        findings.title(Titles.of(line.written()));
        if (Suspects.hasCode(line.text())
                || !LooseLines.read(line.withText(line.text().replaceAll("[#/]", " ")))
                        .isEmpty()) {
            findings.remarks().add("skipped.comment", line.number(), "");
        }
    }

    private boolean readStrictly(Line line) throws IOException {
        boolean crowded = line.number() == lastPuzzleLine && onThatLine > MOST_ON_A_LINE;
        Optional<Reading> found = crowded ? Optional.empty() : StrictReaders.read(source, line);
        if (found.isEmpty() && (crowded || line.tooLong())) {
            source.skipWholeLine();
            findings.add(
                    crowded
                            ? Unread.refusalOf(line.number(), line.text())
                            : RawPuzzle.refused(line.number(), "line.long"));
            return true;
        }
        if (found.isEmpty()) {
            return false;
        }
        Reading reading = found.get();
        endOfReading = Objects.requireNonNull(source.peek(reading.lines() - 1)).number();
        source.skip(reading.lines());
        if (mayHoldPuzzle(reading.before())) {
            Recogniser.readAll(line.number(), reading.before()).forEach(findings::add);
        }
        takeNextOf(reading);
        return true;
    }

    /** What stands behind a reading and below it belongs to its last puzzle. */
    private void takeNextOf(Reading reading) throws IOException {
        RawPuzzle raw = reading.puzzles().next();
        unfinished = reading.puzzles().hasNext() ? reading : null;
        if (unfinished != null) {
            findings.add(raw.titled(Titles.beside(reading.before())));
            return;
        }
        if (mayHoldPuzzle(reading.after())) {
            source.putBack(endOfReading, reading.after().strip());
        } else {
            raw.titled(Titles.beside(reading.after()));
            below.readFieldsOfLine(raw);
        }
        addLines(endOfReading, List.of(raw.titled(Titles.beside(reading.before()))));
    }

    private static boolean mayHoldPuzzle(String text) {
        return !text.isEmpty()
                && (Suspects.couldBePuzzle(text) || text.matches("(?s).*(?:\\d[a-z]*+:\\w{2}|[\\d.]{16}).*"));
    }

    private boolean readLoosely(Line line) throws IOException {
        afterGrid = !linesOnly && (grids.readPlain(line) || grids.readWide(line));
        if (afterGrid || readLine(line)) {
            return true;
        }
        Optional<Entry> pieces = LoosePieces.read(source, line);
        if (pieces.isPresent()) {
            findings.closeForPieces();
            onPieces.accept(pieces.get());
        } else if (grids.readLetterMap()) {
            afterGrid = true;
        } else {
            Optional<RawPuzzle> foreign = Unread.grid(source);
            foreign.ifPresent(findings::addGrid);
            afterGrid = foreign.isPresent() || grids.read();
        }
        if (linesOnly && lastPuzzleLine == 0 && (pieces.isPresent() || findings.openGrid() != null)) {
            throw new Source.TooLargeException();
        }
        return pieces.isPresent() || afterGrid;
    }

    private boolean readLine(Line line) throws IOException {
        Optional<RawPuzzle> wrapped = WrappedLines.join(source, line);
        if (wrapped.isPresent()) {
            addLines(line.number(), List.of(wrapped.get()));
            return true;
        }
        Optional<RegionMap> map = LooseLines.regionsOn(line);
        if (map.isPresent()) {
            source.skip(1);
            findings.addRegions(map.get());
            findings.close();
            return true;
        }
        // Links that hold a puzzle have been read, and the digits of others mean nothing.
        Line unlinked = Suspects.hasLink(line.text())
                ? line.withText(Suspects.LINK.matcher(line.text()).replaceAll(""))
                : line;
        List<RawPuzzle> found = LooseLines.read(unlinked, rest -> noteBeside(line, rest));
        if (found.isEmpty()) {
            return false;
        }
        Suspects.LINK.matcher(line.text()).results().limit(1).forEach(link -> noteBeside(line, link.group()));
        source.skip(1);
        RawPuzzle last = found.get(found.size() - 1);
        below.readFieldsOfLine(last);
        if (last.size() < Marks.LARGEST && WrappedLines.seemsCut(last) && isAmongLargest()) {
            last.faulty(line.number(), "line.cut", last.givens().length(), last.size());
        }
        addLines(line.number(), found);
        return true;
    }

    private boolean isAmongLargest() throws IOException {
        Line next = sawLargestLine ? null : source.peekIfReady(0);
        return sawLargestLine
                || (next != null
                        && next.text().length() >= Marks.LARGEST * Marks.LARGEST
                        && !next.isComment()
                        && LooseLines.read(next).stream().anyMatch(raw -> raw.size() == Marks.LARGEST));
    }

    private void addLines(long line, List<RawPuzzle> found) {
        source.renewAllowance();
        onThatLine = line == lastPuzzleLine ? onThatLine + 1 : 1;
        lastPuzzleLine = line;
        for (RawPuzzle raw : found) {
            sawLargestLine |= raw.size() == Marks.LARGEST;
            findings.add(raw);
        }
    }

    private void takeRest(Line line) {
        source.skip(1);
        RawPuzzle grid = findings.openGrid();
        if (grid != null && CAGES.matcher(line.text()).matches()) {
            grid.faulty(line.number(), "rule.killer");
        } else if (line.number() == lastPuzzleLine
                || CREDIT.matcher(line.text()).matches()) {
            noteBeside(line, line.text());
        } else if (Suspects.couldBePuzzle(line.text())) {
            findings.add(Unread.refusalOf(line.number(), line.text()));
        } else {
            if (SETTING.matcher(line.text()).matches()
                    && Clarification.ruleNamedIn(line.text()).isPresent()) {
                findings.setting(line.text());
            }
            findings.title(Titles.of(line.written()));
            // After a title, a short line is more likely a smaller board than a 9x9 that was cut.
            sawLargestLine = false;
        }
    }

    /** What stands beside a puzzle is mostly its source or its id, so it is named without counting as a fault. */
    private void noteBeside(Line line, String text) {
        if (Suspects.couldBePuzzle(text)) {
            findings.remarks().add("skipped.beside", line.number(), Unread.excerpt(text));
        }
    }
}
