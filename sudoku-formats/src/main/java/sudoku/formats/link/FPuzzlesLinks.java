package sudoku.formats.link;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.formats.json.FPuzzles;
import sudoku.formats.json.SudokuPad;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Source;

/** Links of f-puzzles and SudokuPad, which hold the JSON of either, packed. */
public final class FPuzzlesLinks implements StrictReader {
    private static final String F_PUZZLES = "https://www.f-puzzles.com/?load=";
    private static final String SUDOKUPAD = "https://sudokupad.app/scl";
    private static final Pattern WORD = Pattern.compile("[^\\s\"<>]{12,}+");

    /** Packed JSON starts with N4. */
    private static final Pattern PACKED = Pattern.compile(
            "(?:(?i:f-puzzles\\.com)[^?]{0,40}+\\?(?:[^&]{0,80}+&){0,5}load=|fpuz(?:zles)?(?=N4)|^(?=N4Ig.{20}))([\\w+/ $-]*+)");

    private static final Pattern DRAWING =
            Pattern.compile("(?:^|[/=])(?:scl|ctc)(?=N4[A-Za-z]|[\\w+/]{60})([\\w+/ $-]*+)");
    private static final Pattern PART = Pattern.compile("\\G( ++)([\\w+/%=]++)");
    private static final Pattern NEXT_LINE = Pattern.compile("[> ]*+([\\w+/%=]++)(.*)");
    private static final int MOST_LINES = 1000;

    /** A place where the link may end: so many packed characters, on so many lines, with this text behind. */
    private record Ending(int length, int lines, Supplier<String> after) {}

    public static String write(String json) {
        return F_PUZZLES + LzString.pack(json);
    }

    public static String writeForSudokuPad(String json) {
        return SUDOKUPAD + LzString.pack(json).replace("=", "").replace("/", "%2F");
    }

    @Override
    public Optional<Reading> read(Source source, Line first) throws IOException {
        String text = first.text();
        if (!(text.contains("N4") || text.contains("load") || text.contains("scl") || text.contains("ctc"))) {
            return Optional.empty();
        }
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            String link = Escapes.undo(word.group());
            Matcher packed = PACKED.matcher(link);
            if (packed.find()) {
                return Optional.of(unpack(source, first, word, packed.group(1), FPuzzles::read));
            }
            Matcher drawing = DRAWING.matcher(link);
            if (drawing.find()) {
                return Optional.of(unpack(source, first, word, drawing.group(1), SudokuPad::read));
            }
        }
        return Optional.empty();
    }

    /** A plus may have become a space, and mail may have broken the line. The packing itself tells where it ends. */
    private static Reading unpack(
            Source source,
            Line first,
            MatchResult word,
            String start,
            BiFunction<Long, String, Optional<RawPuzzle>> reader)
            throws IOException {
        String text = first.text();
        StringBuilder packed = new StringBuilder(start);
        List<Ending> endings = new ArrayList<>();
        String rest = text.substring(word.end());
        endings.add(new Ending(packed.length(), 1, () -> rest));
        PART.matcher(rest).results().forEach(part -> {
            packed.append(part.group(1)).append(Escapes.undo(part.group(2)));
            endings.add(new Ending(packed.length(), 1, () -> rest.substring(part.end())));
        });
        LzString.Unpacked unpacked = unpack(packed);
        if (unpacked.outcome() == LzString.Outcome.CUT) {
            addLinesBelow(source, packed, endings);
            unpacked = unpack(packed);
        }
        int used = unpacked.used();
        Optional<RawPuzzle> whole = reader.apply(first.number(), unpacked.text());
        Ending ending = endings.stream()
                .filter(end -> whole.isEmpty() || end.length() >= used)
                .findFirst()
                .orElseThrow();
        RawPuzzle raw = unpacked.outcome() == LzString.Outcome.TOO_LARGE
                ? RawPuzzle.refused(first.number(), "link.large")
                : whole.orElseGet(() -> RawPuzzle.refused(first.number(), "link.damaged"));
        return new Reading(
                List.of(raw),
                ending.lines(),
                text.substring(0, word.start()),
                ending.after().get());
    }

    private static void addLinesBelow(Source source, StringBuilder packed, List<Ending> endings) throws IOException {
        for (int below = 1; below < MOST_LINES && packed.length() < Source.LONGEST_LINE; below++) {
            Line line = source.peekIfReady(below);
            Matcher part = NEXT_LINE.matcher(line == null ? "" : line.text());
            if (!part.matches()) {
                return;
            }
            String after = part.group(2);
            packed.append(Escapes.undo(part.group(1)).replace("=", ""));
            endings.add(new Ending(packed.length(), below + 1, () -> after));
        }
    }

    /** lz-string's form for addresses has a minus for the slash. */
    private static LzString.Unpacked unpack(StringBuilder packed) {
        return LzString.unpack(packed.toString().replace(' ', '+').replace('-', '/'), Source.LONGEST_JSON);
    }
}
