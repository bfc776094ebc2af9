package sudoku.formats.code;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import sudoku.engine.board.Digits;
import sudoku.engine.text.PlainText;
import sudoku.formats.raw.RawPuzzle;
import sudoku.formats.raw.Reading;
import sudoku.formats.raw.StrictReader;
import sudoku.formats.scan.Line;
import sudoku.formats.scan.Source;

/** Solo's saved games: lines of {@code KEY:length:value}, with the two halves of an id and then the moves. */
public final class SoloSaves implements StrictReader {
    private static final Pattern FIELD = Pattern.compile("([A-Z][A-Z ]{7}):\\d++:(.*)");
    private static final Pattern OPENING = Pattern.compile("(?:SAVEFILE|PARAMS  |CPARAMS ):\\d++:");
    private static final Pattern MOVE = Pattern.compile("([RP])(\\d\\d?),(\\d\\d?),(\\d\\d?)");

    @Override
    public Optional<Reading> read(Source source, Line first) throws IOException {
        if (!OPENING.matcher(first.text()).lookingAt()) {
            return Optional.empty();
        }
        Map<String, String> fields = new HashMap<>();
        List<String> moves = new ArrayList<>();
        long idLine = first.number();
        int count = 0;
        for (Line line = first; line != null; line = source.peek(++count)) {
            Matcher field = FIELD.matcher(line.text());
            String key = field.matches() ? field.group(1).strip() : "";
            if (key.isEmpty()
                    || (count > 0 && key.equals("SAVEFILE"))
                    || (key.equals("PARAMS") && fields.containsKey(key))) {
                break;
            }
            fields.put(key, field.group(2).strip());
            idLine = key.equals("DESC") ? line.number() : idLine;
            if (key.matches("MOVE|SOLVE|RESTART")) {
                moves.add(key.equals("MOVE") ? field.group(2).strip() : key);
            }
        }
        String params = fields.getOrDefault("CPARAMS", fields.getOrDefault("PARAMS", ""));
        String game = fields.getOrDefault("GAME", "Solo");
        RawPuzzle raw = game.equals("Solo")
                ? SoloIds.decode(idLine, params, fields.getOrDefault("DESC", ""))
                : RawPuzzle.refused(first.number(), "kind.other", PlainText.excerpt(game, 30));
        String position = fields.getOrDefault("STATEPOS", "");
        int made = position.matches("[1-9]\\d{0,5}") ? Integer.parseInt(position) - 1 : moves.size();
        replay(moves.subList(0, Math.min(made, moves.size())), raw);
        return Optional.of(new Reading(List.of(raw.titled("Solo")), Math.max(1, count), "", ""));
    }

    /** {@code R} enters a digit and {@code P} toggles a note, at a column and a row. {@code M} fills in every note. */
    private static void replay(List<String> moves, RawPuzzle raw) {
        int size = raw.size();
        int[] digits = new int[size * size];
        int[] notes = new int[size * size];
        for (String text : moves.subList(moves.lastIndexOf("RESTART") + 1, moves.size())) {
            if (text.equals("M")) {
                Arrays.fill(notes, Digits.all(size));
            }
            Matcher move = MOVE.matcher(text);
            if (move.matches() && Integer.parseInt(move.group(2)) < size && Integer.parseInt(move.group(3)) < size) {
                int cell = Integer.parseInt(move.group(3)) * size + Integer.parseInt(move.group(2));
                int digit = Integer.parseInt(move.group(4));
                boolean note = move.group(1).equals("P") && digit > 0;
                digits[cell] = note ? digits[cell] : digit;
                notes[cell] = note ? notes[cell] ^ Digits.of(digit) : 0;
            }
        }
        raw.withAttempt(digits, notes);
    }
}
