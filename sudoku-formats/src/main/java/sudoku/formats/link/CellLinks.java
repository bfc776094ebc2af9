package sudoku.formats.link;

import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import sudoku.formats.raw.Companions;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Fields;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;
import sudoku.formats.scan.Suspects;

/** Links to any site that spell out the 81 cells, in their path, their query or their fragment. */
public final class CellLinks implements StrictReader {
    private static final int CELLS = Marks.LARGEST * Marks.LARGEST;

    /** An app's own scheme may have the cells where a site's name would be. */
    private static final Pattern LINK =
            Pattern.compile(Suspects.LINK.pattern() + "|(?<![\\w.@-])[a-z]{2,20}+://[^\\s\"<>]++");

    private static final Pattern NEARLY_A_BOARD =
            Pattern.compile("(?<![\\w.])(?=[\\d.]*?[1-9][0.]{2})[\\d.]{72,90}+(?![\\w.])");

    /** From the plainest, since a dot or a dash beside the cells may belong to the address. */
    private static final List<Pattern> SPELLINGS = Stream.of(
                    "(?<![\\d.])[\\d.]{81}(?=[^\\d.]|$|\\.(?:[a-z]|$))",
                    "(?<!\\d)\\d{81}(?!\\d)",
                    "(?<![\\d.])(?:[\\d.]{9}[-,/_|+ \\n]){8}[\\d.]{9}(?![\\d.])",
                    "(?<![\\d,])(?:[\\d.]?,){80}[\\d.]?(?![\\d,])",
                    "(?<![\\d_*xX-])[\\d_*xX-]{81}(?![\\d_*xX-])")
            .map(Pattern::compile)
            .toList();

    @Override
    public Optional<Reading> read(Source source, Line first) {
        if (first.text().length() <= CELLS || !(first.text().contains("://") || Suspects.hasLink(first.text()))) {
            return Optional.empty();
        }
        for (Matcher link = LINK.matcher(first.text()); link.find(); ) {
            List<RawPuzzle> found = boardsIn(first.number(), Escapes.undo(link.group()));
            if (!found.isEmpty()) {
                String text = first.text();
                return Optional.of(new Reading(found, 1, text.substring(0, link.start()), text.substring(link.end())));
            }
        }
        return Optional.empty();
    }

    private static List<RawPuzzle> boardsIn(long line, String link) {
        for (Pattern spelling : SPELLINGS) {
            List<RawPuzzle> boards = spelling.matcher(link)
                    .results()
                    .map(found -> cellsOf(found.group()))
                    .filter(Marks::hasGiven)
                    .map(cells -> RawPuzzle.of(line, cells).withHint(link))
                    .toList();
            if (!boards.isEmpty()) {
                return Companions.merge(boards);
            }
        }
        return NEARLY_A_BOARD
                .matcher(link)
                .results()
                .limit(1)
                .map(cells ->
                        RawPuzzle.refused(line, "cells.declared", cells.group().length(), CELLS))
                .toList();
    }

    private static String cellsOf(String spelled) {
        String[] fields = spelled.split(",", -1);
        if (fields.length == CELLS) {
            return Fields.marks(List.of(fields));
        }
        return spelled.length() == CELLS ? spelled : spelled.replaceAll("[^\\d.]", "");
    }
}
