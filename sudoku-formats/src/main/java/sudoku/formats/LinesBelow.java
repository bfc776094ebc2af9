package sudoku.formats;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import sudoku.engine.line.RuleFields;
import sudoku.formats.loose.LooseLines;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.RegionMap;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Source;

/** Reads the fields of a puzzle line, and maps of regions, that stand on the lines below their puzzle. */
final class LinesBelow {
    static final String REGIONS_FIELD = "regions=";

    private static final Pattern BLANK_OR_CAPTION = Pattern.compile("[\\p{L}\\s:#\\[\\]]{0,30}");

    /** A caption with a blank line on either side. */
    private static final int MOST_LINES_BEFORE_MAP = 3;

    private final Source source;
    private final Findings findings;

    LinesBelow(Source source, Findings findings) {
        this.source = source;
        this.findings = findings;
    }

    /** A long line is often broken at its spaces, which leaves its regions and rules on the lines below. */
    void readFieldsOfLine(RawPuzzle raw) throws IOException {
        int gap = 0;
        for (Line next = source.peekIfReady(0); next != null; next = source.peekIfReady(gap)) {
            Optional<RegionMap> map = raw.hasRegions() ? Optional.empty() : LooseLines.regionsOn(next);
            if (map.isPresent()) {
                raw.withRegions(map.get());
            } else if (startsWithRule(next)) {
                fieldsOf(next).forEach(raw::withRule);
            } else if (gap++ < MOST_LINES_BEFORE_MAP
                    && !next.tooLong()
                    && BLANK_OR_CAPTION.matcher(next.text()).matches()) {
                continue;
            } else {
                return;
            }
            source.skip(gap + 1);
            gap = 0;
        }
    }

    /** Takes the next line if it holds fields, and tells whether it did. Elsewhere, "author=Ana" is only a title. */
    boolean readRulesOfGrid(Line line, boolean followsGrid) {
        if (line.text().indexOf('=') < 0) {
            return false;
        }
        List<String> fields = fieldsOf(line);
        boolean known = startsWithRule(line) || fields.get(0).startsWith(REGIONS_FIELD);
        RawPuzzle grid = findings.openGrid();
        if (grid != null && (known || (followsGrid && fields.stream().allMatch(RuleFields::isRule)))) {
            for (String field : fields) {
                if (field.startsWith(REGIONS_FIELD)) {
                    grid.withRegions(new RegionMap(line.number(), field.substring(REGIONS_FIELD.length())));
                } else {
                    grid.withRule(field);
                }
            }
        } else if (known) {
            findings.add(RawPuzzle.refused(line.number(), "rule.alone"));
        } else {
            return false;
        }
        source.skip(1);
        return true;
    }

    private static boolean startsWithRule(Line line) {
        return line.text().indexOf('=') >= 0 && RuleFields.isKnown(line.text().strip());
    }

    private static List<String> fieldsOf(Line line) {
        return List.of(line.text().strip().split("\\s+"));
    }
}
