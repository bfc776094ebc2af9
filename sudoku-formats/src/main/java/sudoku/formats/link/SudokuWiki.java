package sudoku.formats.link;

import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import sudoku.engine.board.Digits;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.RuleSpelling;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.raw.Walls;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Marks;
import sudoku.formats.scan.Source;

/** Links to SudokuWiki's solvers, whose page names the rules and whose {@code bd} is the board. */
public final class SudokuWiki implements StrictReader {
    private static final Pattern WORD = Pattern.compile("[^\\s\"<>]{12,}+");
    private static final Pattern PARAMETER = Pattern.compile("(?:^|[?&;])(bd|jigmap|shape)=([^&#)\\]]*+)");
    private static final Pattern PAGE = Pattern.compile("/(\\w++)(?:\\.\\w++)?\\?(?:[^?]{0,200}&)?bd=");
    private static final Pattern POSITION =
            Pattern.compile("(?i)(?:[SXW]9B[0-9a-z]{162}|J9B[0-9a-z]{243}|L9B[0-9a-z]{324}|M9B[0-9a-z]{405})");
    private static final Pattern KILLER = Pattern.compile("(\\d{81}),(\\d{162})");
    private static final int SIZE = Marks.LARGEST;
    private static final int CELLS = SIZE * SIZE;

    @Override
    public Optional<Reading> read(Source source, Line first) {
        String text = first.text();
        if (!text.contains("bd=") && !text.contains("bd%") && !text.contains("9B") && text.length() < 3 * CELLS) {
            return Optional.empty();
        }
        for (Matcher word = WORD.matcher(text); word.find(); ) {
            Optional<RawPuzzle> raw = decode(first.number(), Escapes.undo(word.group()));
            if (raw.isPresent()) {
                return Reading.of(raw.get(), first, word.start(), word.end());
            }
        }
        return Optional.empty();
    }

    private static Optional<RawPuzzle> decode(long line, String link) {
        Map<String, String> parameters = new HashMap<>();
        PARAMETER.matcher(link).results().forEach(found -> parameters.put(found.group(1), found.group(2)));
        boolean bare = POSITION.matcher(link).matches() || KILLER.matcher(link).matches();
        String board = bare ? link : parameters.get("bd");
        if (board == null) {
            return Optional.empty();
        }
        if (POSITION.matcher(withoutFullStop(board)).matches() && !board.startsWith("S")) {
            return Optional.of(position(line, withoutFullStop(board).toUpperCase(Locale.ROOT)));
        }
        Matcher address = PAGE.matcher(link);
        String page = address.find() ? address.group(1).toLowerCase(Locale.ROOT) : "sudoku";
        if (!page.matches("sudokux?|jigsaw|sudokusolver|killersudoku|killerjigsaw")) {
            return link.toLowerCase(Locale.ROOT).matches(".*(?:sudokuwiki|scanraid).*")
                    ? Optional.of(RawPuzzle.refused(line, "link.page", PlainText.excerpt(page, 30)))
                    : Optional.empty();
        }
        RawPuzzle raw = board(line, withoutFullStop(board), page.startsWith("killer"));
        String regions = parameters.get("jigmap");
        if (regions != null) {
            raw.withRegions(withoutFullStop(regions));
        } else if (page.contains("jigsaw") || parameters.containsKey("shape")) {
            raw.faulty(line, "link.shape");
        }
        return Optional.of(page.equals("sudokux") && raw.size() > 0 ? raw.withDiagonals() : raw);
    }

    /** A link at the end of a sentence takes in its punctuation. */
    private static String withoutFullStop(String value) {
        return value.length() == CELLS ? value : value.replaceFirst("(?<=.{81})[.,;!?']$", "");
    }

    private static RawPuzzle board(long line, String board, boolean killerPage) {
        Matcher killer = KILLER.matcher(board);
        if (killer.matches()) {
            return caged(
                    RawPuzzle.of(line, new int[CELLS]), killer.group(1).chars().toArray(), fields(killer.group(2), 10));
        }
        if (killerPage) {
            return RawPuzzle.refused(line, "link.cages");
        }
        if (POSITION.matcher(board).matches()) {
            return position(line, board);
        }
        if (board.matches("[0-9a-v]{162}")) {
            return packed(line, fields(board, 32));
        }
        return board.matches("[0-9._*xX-]*+") ? RawPuzzle.of(line, board) : RawPuzzle.refused(line, "link.board");
    }

    /** A cage is a connected area of one colour. */
    private static RawPuzzle caged(RawPuzzle raw, int[] colours, int[] sums) {
        Walls cages = new Walls(SIZE);
        for (int cell = 0; cell < CELLS; cell++) {
            if (cell % SIZE > 0 && colours[cell - 1] == colours[cell]) {
                cages.join(cell - 1, cell);
            }
            if (cell >= SIZE && colours[cell - SIZE] == colours[cell]) {
                cages.join(cell - SIZE, cell);
            }
        }
        return RuleSpelling.withCages(raw, cages.areas(), sums);
    }

    /**
     * The first letter names the rules. A cell's lowest ten bits are its content. Above them a killer has six bits of sum
     * and three of colour, and above those a jigsaw has its region.
     */
    private static RawPuzzle position(long line, String board) {
        int[] cells = fields(board.substring(3), 36);
        RawPuzzle raw = contents(line, each(cells, cell -> cell % 1024));
        char rules = board.charAt(0);
        if (raw.size() == 0) {
            return raw;
        }
        if (rules == 'J' || rules == 'M') {
            raw.withRegions(RawPuzzle.labelsOf(each(cells, cell -> 1 + (cell >> (rules == 'J' ? 10 : 19)))));
        }
        if (rules == 'W') {
            RuleSpelling.windows().forEach(raw::withRule);
        }
        return rules == 'L' || rules == 'M'
                ? caged(raw, each(cells, cell -> (cell >> 16) % 8), each(cells, cell -> (cell >> 10) % 64))
                : rules == 'X' ? raw.withDiagonals() : raw;
    }

    /** 1 to 9 is a given, 10 to 18 an entry, and above that the candidates' bits plus 18. */
    private static RawPuzzle contents(long line, int[] cells) {
        if (IntStream.of(cells).anyMatch(cell -> cell > 2 * SIZE + Digits.all(SIZE))) {
            return RawPuzzle.refused(line, "link.board");
        }
        return RawPuzzle.of(line, each(cells, cell -> cell <= SIZE ? cell : 0))
                .withAttempt(
                        each(cells, cell -> cell <= 2 * SIZE ? cell - SIZE : 0),
                        each(cells, cell -> Math.max(0, cell - 2 * SIZE)));
    }

    /** Each cell is its candidates' bits, shifted left by one, plus 1 if it is a given. */
    private static RawPuzzle packed(long line, int[] cells) {
        if (IntStream.of(cells).anyMatch(cell -> cell % 2 == 1 && Digits.count(cell >> 1) != 1)) {
            return RawPuzzle.refused(line, "link.board");
        }
        int[] digits = each(cells, cell -> Digits.count(cell >> 1) == 1 ? Digits.lowest(cell >> 1) : 0);
        return RawPuzzle.of(line, each(cells, cell -> cell % 2 == 1 ? Digits.lowest(cell >> 1) : 0))
                .withAttempt(digits, each(cells, cell -> cell >> 1 == Digits.all(SIZE) ? 0 : cell >> 1));
    }

    private static int[] fields(String text, int radix) {
        int width = text.length() / CELLS;
        return IntStream.range(0, CELLS)
                .map(cell -> Integer.parseInt(text, width * cell, width * (cell + 1), radix))
                .toArray();
    }

    private static int[] each(int[] cells, IntUnaryOperator meaning) {
        return IntStream.of(cells).map(meaning).toArray();
    }
}
