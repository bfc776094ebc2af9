package sudoku.formats;

import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;

/** Follows the sections of an .sdk file, of which all but the puzzle and its regions are passed over, with a note. */
final class Sections {
    private static final Pattern HEADING = Pattern.compile("\\s*+\\[([A-Za-z ]{3,20})]\\s*+");
    private static final Pattern PROGRESS = Pattern.compile("state|solution|pencil ?marks|candidates|colou?rs");
    private static final int CELLS = Marks.LARGEST * Marks.LARGEST;

    private final Findings findings;
    private final StringBuilder skipped = new StringBuilder();
    private boolean hasSections;
    private @Nullable String skipping;
    private int skippedLines;

    Sections(Findings findings) {
        this.findings = findings;
    }

    /** Tells whether the line is a heading, or is to be passed over. */
    boolean passOver(Line line) {
        Matcher heading = line.text().indexOf('[') < 0 ? null : HEADING.matcher(line.text());
        if (heading != null && heading.matches()) {
            return enter(line, heading.group(1));
        }
        if (skipping == null) {
            return false;
        }
        // A section holds one board. What comes after a blank line below that is something else.
        if (line.isBlank() && (skippedLines >= Marks.LARGEST || skipped.length() >= CELLS)) {
            skipping = null;
        } else if (!line.isBlank()) {
            skippedLines++;
            skipped.append(skipped.length() > CELLS ? "" : line.text().strip());
            RawPuzzle grid = findings.openGrid();
            if (grid != null && skipping.equals("state") && skipped.length() == CELLS) {
                grid.continuesIn(RawPuzzle.of(line.number(), skipped.toString()));
            }
        }
        return true;
    }

    private boolean enter(Line line, String heading) {
        String name = heading.toLowerCase(Locale.ROOT);
        hasSections |= name.equals("puzzle");
        if (name.matches(".*(cages|killer).*") && findings.openGrid() != null) {
            findings.openGrid().faulty(line.number(), "rule.killer");
        }
        boolean skips = !name.matches("puzzle|regions|jigsaw")
                && (hasSections || PROGRESS.matcher(name).matches());
        skipping = skips ? name : null;
        skipped.setLength(0);
        skippedLines = 0;
        if (skips) {
            findings.remarks().add("skipped.section", line.number(), PlainText.oneLine(heading));
        }
        return skips || name.equals("puzzle");
    }
}
