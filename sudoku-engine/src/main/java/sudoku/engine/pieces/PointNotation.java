package sudoku.engine.pieces;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import sudoku.engine.pieces.Piece.Square;
import sudoku.engine.text.PlainText;

/** Pieces listed as {@code Nonomino (Point column row value) ...}, from any origin, with {@code --} comments. */
public final class PointNotation {
    private static final String NUMBER = "[\\s,(]++(-?\\d{1,8})(?![\\d.])\\)?";
    private static final Pattern POINT = Pattern.compile("Point" + NUMBER.repeat(3) + "(?!\\s*+\\d)");
    private static final Pattern WORD = Pattern.compile("\\b(Nonomino|Point)\\b");
    private static final Pattern FIRST_POINT = Pattern.compile("\\bPoint[\\s(]++-?\\d++[\\s,()]++-?\\d");
    private static final Pattern OPENING = Pattern.compile("\\bNonomino[\\s(\\[]*+(Point\\b|$)");
    private static final Pattern BARE_OPENING = Pattern.compile("=\\s*+Nonomino[\\s(\\[]*+$");

    private PointNotation() {}

    /** Tells whether a piece starts on a line. */
    public static boolean startsPiece(String line) {
        if (!line.contains("Nonomino")) {
            return false;
        }
        String code = withoutComment(line);
        return (OPENING.matcher(code).find() && FIRST_POINT.matcher(code).find())
                || BARE_OPENING.matcher(code).find();
    }

    /** Reads one set, in which a piece may run over several lines, or throws a {@link BadPiecesException}. */
    public static PieceSet read(List<String> lines, int firstLine) {
        WrittenPieces pieces = new WrittenPieces();
        for (int i = 0; i < lines.size(); i++) {
            String code = withoutComment(lines.get(i));
            boolean opensAbove = i + 1 < lines.size()
                    && code.strip().equals("Nonomino")
                    && FIRST_POINT.matcher(lines.get(i + 1)).find();
            if (opensAbove || startsPiece(code) || FIRST_POINT.matcher(code).find()) {
                readLine(code, firstLine + i, pieces);
            }
        }
        return pieces.validate(firstLine);
    }

    public static String write(PieceSet pieces) {
        return pieces.pieces().stream()
                .map(piece -> piece.squares().stream()
                        .map(square -> "(Point " + square.column() + " " + square.row() + " " + square.digit() + ")")
                        .collect(Collectors.joining(" ", "Nonomino ", "\n")))
                .collect(Collectors.joining());
    }

    private static void readLine(String code, int line, WrittenPieces pieces) {
        Matcher word = WORD.matcher(code);
        Matcher point = POINT.matcher(code);
        while (word.find()) {
            if (word.group().equals("Nonomino")) {
                pieces.startPiece(line);
            } else if (pieces.count() > 0) {
                if (!point.region(word.start(), code.length()).lookingAt()) {
                    String written = PlainText.excerpt(code.substring(word.start()), 20);
                    throw WrittenPieces.fault(line, "piece.point", pieces.count(), written);
                }
                pieces.add(line, new Square(number(point, 2), number(point, 1), number(point, 3)));
            }
        }
    }

    private static int number(Matcher point, int group) {
        return Integer.parseInt(point.group(group));
    }

    private static String withoutComment(String line) {
        int comment = line.indexOf("--");
        return line.stripLeading().startsWith("#") ? "" : line.substring(0, comment < 0 ? line.length() : comment);
    }
}
