package sudoku.formats.json;

import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.text.StringEscapeUtils;
import sudoku.engine.published.Caption;
import sudoku.engine.published.Publication;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.CellWords;
import sudoku.formats.raw.Overlaps;
import sudoku.formats.raw.RawPuzzle;

/** The ipuz format. Of its kinds only the plain Sudoku is read, with any symbols and any saved entries. */
final class Ipuz {
    private static final Pattern SUDOKU = Pattern.compile("https?://ipuz\\.org/sudoku(?:/wordoku)?(?:#\\d++)?");

    private Ipuz() {}

    static Optional<RawPuzzle> read(Json document) {
        Json kind = document.get("kind");
        List<String> kinds = (kind.isScalar() ? List.of(kind) : kind.items())
                .stream().map(Json::text).toList();
        if (kinds.stream().noneMatch(name -> name.contains("ipuz.org/"))) {
            return Optional.empty();
        }
        return Optional.of(kinds.stream()
                .filter(name -> !SUDOKU.matcher(name).matches())
                .map(name -> RawPuzzle.refused(
                        document.line(), "kind.other", PlainText.excerpt(name.replaceFirst("^\\w++://", ""), 50)))
                .findFirst()
                .orElseGet(() -> sudoku(document)));
    }

    private static RawPuzzle sudoku(Json document) {
        long line = document.line();
        for (String rule : List.of("cages", "zones")) {
            if (document.get(rule).isSet()) {
                return RawPuzzle.refused(line, "json.rule", rule);
            }
        }
        Optional<String> sign = Stream.of("puzzle", "styles")
                .flatMap(key -> rulesIn(document.get(key)))
                .findFirst();
        if (sign.isPresent()) {
            return RawPuzzle.refused(line, "json.rule", sign.get());
        }
        if (document.get("boxes").text().equals("false")) {
            return RawPuzzle.refused(line, "regions.none");
        }
        int size = document.get("puzzle").items().size();
        List<String> cells = symbols(document, "puzzle", "given", size);
        if (RawPuzzle.sizeOf(cells.size()) == 0) {
            return RawPuzzle.refused(document.get("puzzle").line(), "json.square", "puzzle");
        }
        RawPuzzle raw = Overlaps.samurai(line, cells).orElseGet(() -> CellWords.read(line, cells, size));
        int[] entries = symbols(document, "saved", "guess", size).stream()
                .mapToInt(CellWords::valueOf)
                .toArray();
        UnaryOperator<String> words =
                key -> StringEscapeUtils.unescapeHtml4(document.get(key).text());
        return raw.withAttempt(entries, new int[entries.length])
                .withPublication(
                        Publication.of(new Caption(words.apply("title"), words.apply("author"), words.apply("intro"))));
    }

    /** Returns the keys, at any depth, by which a cell's style is a rule. */
    private static Stream<String> rulesIn(Json value) {
        return Stream.concat(
                Stream.of("greaterthan", "lessthan", "equal", "barred")
                        .filter(key -> value.get(key).isSet()),
                Stream.concat(value.items().stream(), value.members().values().stream())
                        .flatMap(Ipuz::rulesIn));
    }

    /** A cell is its symbol, or an object that has it under some key. */
    private static List<String> symbols(Json document, String board, String key, int size) {
        String charset = document.get("charset").text();
        String empty = document.has("empty") ? document.get("empty").text() : charset.contains("0") ? "" : "0";
        return document.get(board).square(size).stream()
                .map(cell -> (cell.isScalar() ? cell : cell.get(cell.has(key) ? key : "cell")).text())
                .map(symbol -> {
                    int place = symbol.length() == 1 && charset.length() == size ? charset.indexOf(symbol) : -1;
                    return symbol.equals(empty) ? "" : place < 0 ? symbol : String.valueOf(place + 1);
                })
                .toList();
    }
}
